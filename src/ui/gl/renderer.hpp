#pragma once

#include "ui/gl/surfaces.hpp"

namespace lateral::ui {

/// Puts ImGui's draw lists on the screen, with the pictures and surfaces that figures add to them.
/// It holds everything that lives in the OpenGL context, so a lost context only needs a new renderer.
class Renderer {
 public:
  /// A frame's pictures share a square of this many cells.
  static constexpr int atlas_side = 2048;

  Renderer();
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// Forgets the pictures and surfaces of the last frame.
  void begin();
  void add_image(ImDrawList& list, figure::Rect area, const figure::Image& image);
  void add_mesh(ImDrawList& list, const figure::Mesh& mesh);

  /// Framebuffer 0 is the window.
  void render(figure::Colour background, unsigned framebuffer = 0);

 private:
  /// Copies cells into this frame's atlas. Nothing, if it is full.
  std::optional<Texel> shelve(std::span<const figure::Colour> cells, int columns);

  Surfaces surfaces_;
  std::vector<figure::Colour> atlas_;
  Texel shelf_;
  int shelf_height_ = 0;
  unsigned texture_ = 0;
};

}  // namespace lateral::ui
