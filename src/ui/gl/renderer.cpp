#include "ui/gl/renderer.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#include <utility>

#include "ui/gl/opengl.hpp"

namespace lateral::ui {

Renderer::Renderer() {
  glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  allocate_texture(atlas_side, atlas_side);
  ImGui_ImplOpenGL3_Init(glsl_version);
}

Renderer::~Renderer() {
  ImGui_ImplOpenGL3_Shutdown();
  glDeleteTextures(1, &texture_);
}

void Renderer::begin_frame() {
  ImGui_ImplOpenGL3_NewFrame();
  next_free_ = {};
  row_height_ = 0;
  surfaces_.clear();
}

std::optional<Texel> Renderer::add_to_atlas(std::span<const figure::Colour> cells, int columns) {
  const int rows = static_cast<int>(cells.size()) / columns;
  if (next_free_.x + columns > atlas_side) next_free_ = {0, next_free_.y + std::exchange(row_height_, 0)};
  if (next_free_.y + rows > atlas_side) return {};
  const Texel corner = next_free_;
  next_free_.x += columns;
  row_height_ = std::max(row_height_, rows);
  atlas_.resize(std::max<std::size_t>(atlas_.size(), (corner.y + rows) * atlas_side));
  for (int row = 0; row < rows; ++row) {
    std::ranges::copy(cells.subspan(row * columns, columns), &atlas_[(corner.y + row) * atlas_side + corner.x]);
  }
  return corner;
}

void Renderer::add_image(ImDrawList& draw_list, figure::Rect area, const figure::Image& image) {
  const auto corner = add_to_atlas(image.cells, image.columns);
  if (!corner) return;
  const auto texture_coordinates = [&](float x, float y) {
    return ImVec2((corner->x + x) / atlas_side, (corner->y + y) / atlas_side);
  };
  draw_list.AddImage(static_cast<ImTextureID>(texture_), {area.left, area.top}, {area.right, area.bottom},
                     texture_coordinates(0, 0), texture_coordinates(image.columns, image.rows));
}

void Renderer::add_mesh(ImDrawList& draw_list, const figure::Mesh& mesh) {
  if (const auto ramp = add_to_atlas(*mesh.ramp, mesh.ramp->size())) surfaces_.add(draw_list, mesh, texture_, *ramp);
}

void Renderer::render(figure::Colour background, unsigned framebuffer) {
  if (const int rows = next_free_.y + row_height_; rows > 0) {
    glBindTexture(GL_TEXTURE_2D, texture_);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, atlas_side, rows, GL_RGBA, GL_UNSIGNED_BYTE, atlas_.data());
  }
  surfaces_.upload(framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glClearColor(background.red / 255.0F, background.green / 255.0F, background.blue / 255.0F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace lateral::ui
