// Colours a surface by its height, shades it, and draws a fine grid over it to show its shape.
precision highp float;

uniform sampler2D atlas;
uniform ivec2 ramp;  // Where the 256 colours start in the atlas.

in vec2 grid;
in float height;
in float brightness;

out vec4 colour;

void main() {
  vec3 base = texelFetch(atlas, ramp + ivec2(clamp(height, 0.0, 1.0) * 255.0 + 0.5, 0), 0).rgb;
  vec3 lit = mix(base, vec3(step(1.0, brightness)), min(abs(brightness - 1.0), 1.0));

  // The grid fades out where its lines would be too close together.
  vec2 cells_per_pixel = max(fwidth(grid), 1e-5);
  vec2 pixels_from_line = abs(fract(grid + 0.5) - 0.5) / cells_per_pixel;
  vec2 strength = (1.0 - min(pixels_from_line, 1.0)) * (1.0 - smoothstep(0.2, 0.6, cells_per_pixel));
  colour = vec4(mix(lit, vec3(1.0), 0.2 * max(strength.x, strength.y)), 1.0);
}
