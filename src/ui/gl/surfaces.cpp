#include "ui/gl/surfaces.hpp"

#include <cmath>
#include <stdexcept>

#include "ui/gl/imgui_types.hpp"
#include "ui/gl/opengl.hpp"

namespace lateral::ui {
namespace {

using figure::Rect;
using Vertex = figure::Mesh::Vertex;

constexpr auto vertex_shader = std::to_array<char>({
#embed "surface.vert"
    , 0});
constexpr auto fragment_shader = std::to_array<char>({
#embed "surface.frag"
    , 0});

GLuint link_program() {
  const GLuint program = glCreateProgram();
  for (const auto& [kind, body] :
       {std::pair{GL_VERTEX_SHADER, vertex_shader.data()}, {GL_FRAGMENT_SHADER, fragment_shader.data()}}) {
    const GLuint shader = glCreateShader(kind);
    const std::array sources{glsl_version, body};
    glShaderSource(shader, sources.size(), sources.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
  }
  glLinkProgram(program);
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) throw std::runtime_error("The graphics driver cannot compile Lateral's shaders.");
  return program;
}

/// OpenGL takes offsets into buffers as pointers.
const void* as_pointer(std::size_t offset) {
  return std::bit_cast<const void*>(offset);
}

Texel window_pixels() {
  const ImGuiIO& io = ImGui::GetIO();
  return {static_cast<int>(io.DisplaySize.x * io.DisplayFramebufferScale.x),
          static_cast<int>(io.DisplaySize.y * io.DisplayFramebufferScale.y)};
}

/// The bounding box of a mesh in the window's pixels, with y pointing down.
Rect pixels_under(const figure::Mesh& mesh) {
  Rect bounds{INFINITY, INFINITY, -INFINITY, -INFINITY};
  for (const Vertex& vertex : mesh.vertices) {
    bounds = {std::min(bounds.left, vertex.at.x), std::min(bounds.top, vertex.at.y),
              std::max(bounds.right, vertex.at.x), std::max(bounds.bottom, vertex.at.y)};
  }
  const float scale = ImGui::GetIO().DisplayFramebufferScale.x;
  const Texel window = window_pixels();
  return {std::max(0.0F, std::floor(bounds.left * scale)), std::max(0.0F, std::floor(bounds.top * scale)),
          std::min<float>(window.x, std::ceil(bounds.right * scale)),
          std::min<float>(window.y, std::ceil(bounds.bottom * scale))};
}

}  // namespace

Surfaces::Surfaces() : program_(link_program()) {
  glGenRenderbuffers(1, &multisample_buffer_);
  glGenTextures(1, &resolved_texture_);
  glGenFramebuffers(1, &multisample_framebuffer_);
  glGenFramebuffers(1, &resolved_framebuffer_);
  glGenVertexArrays(1, &vertex_array_);
  glGenBuffers(1, &vertex_buffer_);
  glGenBuffers(1, &index_buffer_);
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer_);
  for (GLuint location = 0; const auto& [size, offset] : {std::pair{2, offsetof(Vertex, at)},
                                                          {2, offsetof(Vertex, grid_position)},
                                                          {1, offsetof(Vertex, level)},
                                                          {1, offsetof(Vertex, light)}}) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location++, size, GL_FLOAT, GL_FALSE, sizeof(Vertex), as_pointer(offset));
  }
  glBindVertexArray(0);
}

Surfaces::~Surfaces() {
  glDeleteBuffers(1, &index_buffer_);
  glDeleteBuffers(1, &vertex_buffer_);
  glDeleteVertexArrays(1, &vertex_array_);
  glDeleteFramebuffers(1, &resolved_framebuffer_);
  glDeleteFramebuffers(1, &multisample_framebuffer_);
  glDeleteTextures(1, &resolved_texture_);
  glDeleteRenderbuffers(1, &multisample_buffer_);
  glDeleteProgram(program_);
}

void Surfaces::clear() {
  vertices_.clear();
  indices_.clear();
  draw_calls_.clear();
}

void Surfaces::add(ImDrawList& draw_list, const figure::Mesh& mesh, unsigned atlas, Texel ramp) {
  const Rect area = pixels_under(mesh);
  if (area.width() <= 0 || area.height() <= 0) return;
  const std::size_t first_index = indices_.size();
  const std::size_t first_vertex = vertices_.size();
  vertices_.insert(vertices_.end(), mesh.vertices.begin(), mesh.vertices.end());
  mesh.each_face([&](const std::array<int, 4>& corners) {
    for (const int corner : {0, 1, 3, 1, 2, 3}) indices_.push_back(first_vertex + corners[corner]);
  });
  if (indices_.size() == first_index) return;

  const Texel window = window_pixels();
  const Rect flipped{area.left, window.y - area.bottom, area.right, window.y - area.top};
  draw_calls_.push_back({this, first_index, indices_.size() - first_index, atlas, ramp, flipped});
  const auto draw_surface = [](const ImDrawList*, const ImDrawCmd* command) {
    const auto& call = *static_cast<const DrawCall*>(command->UserCallbackData);
    call.owner->draw(call);
  };
  draw_list.AddCallback(draw_surface, &draw_calls_.back());
  draw_list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
  // Multisampling has already multiplied the colours at the surface's edge by their alpha.
  draw_list.AddCallback([](const ImDrawList*, const ImDrawCmd*) { glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); },
                        nullptr);
  const float scale = ImGui::GetIO().DisplayFramebufferScale.x;
  draw_list.AddImage(static_cast<ImTextureID>(resolved_texture_), {area.left / scale, area.top / scale},
                     {area.right / scale, area.bottom / scale}, {flipped.left / window.x, flipped.bottom / window.y},
                     {flipped.right / window.x, flipped.top / window.y});
  draw_list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

void Surfaces::resize(Texel size) {
  constexpr int samples_per_pixel = 4;
  size_ = size;
  glBindRenderbuffer(GL_RENDERBUFFER, multisample_buffer_);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples_per_pixel, GL_RGBA8, size.x, size.y);
  glBindFramebuffer(GL_FRAMEBUFFER, multisample_framebuffer_);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, multisample_buffer_);
  glBindTexture(GL_TEXTURE_2D, resolved_texture_);
  allocate_texture(size.x, size.y);
  glBindFramebuffer(GL_FRAMEBUFFER, resolved_framebuffer_);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, resolved_texture_, 0);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Surfaces::upload(unsigned target) {
  target_ = target;
  if (draw_calls_.empty()) return;
  if (const Texel size = window_pixels(); size.x != size_.x || size.y != size_.y) resize(size);
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_);
  glBufferData(GL_ARRAY_BUFFER, std::span(vertices_).size_bytes(), vertices_.data(), GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::span(indices_).size_bytes(), indices_.data(), GL_STREAM_DRAW);
  glBindVertexArray(0);
}

void Surfaces::draw(const DrawCall& call) const {
  const auto [left, low, right, high] = call.pixels;
  glBindFramebuffer(GL_FRAMEBUFFER, multisample_framebuffer_);
  glScissor(left, low, right - left, high - low);
  glClearColor(0, 0, 0, 0);
  glClear(GL_COLOR_BUFFER_BIT);
  glDisable(GL_BLEND);
  glUseProgram(program_);
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  glUniform2f(glGetUniformLocation(program_, "display_size"), size.x, size.y);
  glUniform2i(glGetUniformLocation(program_, "ramp"), call.ramp.x, call.ramp.y);
  glBindTexture(GL_TEXTURE_2D, call.atlas);
  glBindVertexArray(vertex_array_);
  glDrawElements(GL_TRIANGLES, call.index_count, GL_UNSIGNED_INT, as_pointer(call.first_index * sizeof(unsigned)));

  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_framebuffer_);
  glBlitFramebuffer(left, low, right, high, left, low, right, high, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  glBindFramebuffer(GL_FRAMEBUFFER, target_);
}

}  // namespace lateral::ui
