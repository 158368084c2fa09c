#pragma once

#include "ui/gl/surfaces.hpp"

namespace lateral::ui {

/// Renders ImGui's draw lists, with the images and surfaces that figures add to them. It owns all the OpenGL objects,
/// so after a lost context only the renderer has to be made again.
class Renderer {
 public:
  /// The atlas is one square texture that holds all of a frame's images and colour ramps. This is its side.
  static constexpr int atlas_side = 2048;

  Renderer();
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// Discards the images and surfaces of the last frame.
  void begin_frame();
  void add_image(ImDrawList& draw_list, figure::Rect area, const figure::Image& image);
  void add_mesh(ImDrawList& draw_list, const figure::Mesh& mesh);

  /// Draws the frame. Framebuffer 0 is the window.
  void render(figure::Colour background, unsigned framebuffer = 0);

 private:
  /// Copies cells into the atlas, which is filled in rows. Returns their top left corner, or nothing if the atlas is
  /// full.
  std::optional<Texel> add_to_atlas(std::span<const figure::Colour> cells, int columns);

  Surfaces surfaces_;
  std::vector<figure::Colour> atlas_;
  Texel next_free_;
  int row_height_ = 0;
  unsigned texture_ = 0;
};

}  // namespace lateral::ui
