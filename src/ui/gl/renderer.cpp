#include "ui/gl/renderer.hpp"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#endif

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <bit>
#include <stdexcept>
#include <utility>

namespace lateral::ui {
namespace {

using Vertex = figure::Mesh::Vertex;

#ifdef __EMSCRIPTEN__
constexpr const char* glsl_version = "#version 300 es\n";
#else
constexpr const char* glsl_version = "#version 330 core\n";
#endif

constexpr int atlas_side = 2048;

constexpr auto vertex_shader = std::to_array<char>({
#embed "surface.vert"
    , 0});
constexpr auto fragment_shader = std::to_array<char>({
#embed "surface.frag"
    , 0});

GLuint link_program() {
  const GLuint program = glCreateProgram();
  for (const auto [kind, body] :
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

}  // namespace

Renderer::Renderer() : program_(link_program()) {
  glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas_side, atlas_side, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);

  glGenVertexArrays(1, &vertex_array_);
  glGenBuffers(buffers_.size(), buffers_.data());
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1]);
  for (GLuint location = 0; const auto [size, offset] : {std::pair{2, offsetof(Vertex, at)},
                                                         {2, offsetof(Vertex, weave)},
                                                         {1, offsetof(Vertex, level)},
                                                         {1, offsetof(Vertex, light)}}) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location++, size, GL_FLOAT, GL_FALSE, sizeof(Vertex), as_pointer(offset));
  }
  glBindVertexArray(0);
  ImGui_ImplOpenGL3_Init(glsl_version);
}

Renderer::~Renderer() {
  ImGui_ImplOpenGL3_Shutdown();
  glDeleteBuffers(buffers_.size(), buffers_.data());
  glDeleteVertexArrays(1, &vertex_array_);
  glDeleteTextures(1, &texture_);
  glDeleteProgram(program_);
}

void Renderer::begin() {
  ImGui_ImplOpenGL3_NewFrame();
  shelf_ = {};
  shelf_height_ = 0;
  vertices_.clear();
  indices_.clear();
  surfaces_.clear();
}

std::optional<Renderer::Texel> Renderer::shelve(std::span<const figure::Colour> cells, int columns) {
  const int rows = static_cast<int>(cells.size()) / columns;
  if (shelf_.x + columns > atlas_side) shelf_ = {0, shelf_.y + std::exchange(shelf_height_, 0)};
  if (shelf_.y + rows > atlas_side) return {};
  const Texel corner = shelf_;
  shelf_.x += columns;
  shelf_height_ = std::max(shelf_height_, rows);
  atlas_.resize(std::max<std::size_t>(atlas_.size(), (corner.y + rows) * atlas_side));
  for (int row = 0; row < rows; ++row) {
    std::ranges::copy(cells.subspan(row * columns, columns), &atlas_[(corner.y + row) * atlas_side + corner.x]);
  }
  return corner;
}

void Renderer::add_image(ImDrawList& list, figure::Rect area, const figure::Image& image) {
  const auto corner = shelve(image.cells, image.columns);
  if (!corner) return;
  const auto place = [&](float x, float y) {
    return ImVec2((corner->x + x) / atlas_side, (corner->y + y) / atlas_side);
  };
  list.AddImage(static_cast<ImTextureID>(texture_), {area.left, area.top}, {area.right, area.bottom}, place(0, 0),
                place(image.columns, image.rows));
}

void Renderer::add_mesh(ImDrawList& list, const figure::Mesh& mesh) {
  const auto ramp = shelve(*mesh.ramp, mesh.ramp->size());
  if (!ramp) return;
  const std::size_t first_index = indices_.size();
  const std::size_t first_vertex = vertices_.size();
  vertices_.insert(vertices_.end(), mesh.vertices.begin(), mesh.vertices.end());
  mesh.each_face([&](const std::array<int, 4>& corners) {
    for (const int corner : {0, 1, 3, 1, 2, 3}) indices_.push_back(first_vertex + corners[corner]);
  });
  list.AddCallback(draw_surface,
                   &surfaces_.emplace_back(Surface{this, first_index, indices_.size() - first_index, *ramp}));
  list.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

void Renderer::draw_surface(const ImDrawList* /*list*/, const ImDrawCmd* command) {
  const auto& surface = *static_cast<const Surface*>(command->UserCallbackData);
  const Renderer& renderer = *surface.renderer;
  const ImDrawData& frame = *ImGui::GetDrawData();
  const ImVec4 clip = command->ClipRect;
  const ImVec2 scale = frame.FramebufferScale;
  if (clip.z <= clip.x || clip.w <= clip.y) return;
  glScissor(clip.x * scale.x, (frame.DisplaySize.y - clip.w) * scale.y, (clip.z - clip.x) * scale.x,
            (clip.w - clip.y) * scale.y);
  glUseProgram(renderer.program_);
  glUniform2f(glGetUniformLocation(renderer.program_, "display_size"), frame.DisplaySize.x, frame.DisplaySize.y);
  glUniform2i(glGetUniformLocation(renderer.program_, "ramp"), surface.ramp.x, surface.ramp.y);
  glBindTexture(GL_TEXTURE_2D, renderer.texture_);
  glBindVertexArray(renderer.vertex_array_);
  glDrawElements(GL_TRIANGLES, surface.index_count, GL_UNSIGNED_INT,
                 as_pointer(surface.first_index * sizeof(unsigned)));
}

void Renderer::upload() const {
  if (const int rows = shelf_.y + shelf_height_; rows > 0) {
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, atlas_side, rows, GL_RGBA, GL_UNSIGNED_BYTE, atlas_.data());
  }
  if (indices_.empty()) return;
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
  glBufferData(GL_ARRAY_BUFFER, std::span(vertices_).size_bytes(), vertices_.data(), GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::span(indices_).size_bytes(), indices_.data(), GL_STREAM_DRAW);
  glBindVertexArray(0);
}

void Renderer::render(figure::Colour background) {
  upload();
  glClearColor(background.red / 255.0F, background.green / 255.0F, background.blue / 255.0F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace lateral::ui
