// A vertex of a surface that the figure code has already projected and lit.
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 grid_position;
layout(location = 2) in float level;
layout(location = 3) in float light;

uniform vec2 display_size;

out vec2 grid;
out float height;
out float brightness;

void main() {
  grid = grid_position;
  height = level;
  brightness = light;
  gl_Position = vec4(vec2(2.0, -2.0) * position / display_size + vec2(-1.0, 1.0), 0.0, 1.0);
}
