#pragma once

#include <deque>

#include "figure/canvas.hpp"

struct ImDrawList;

namespace lateral::ui {

/// A position or a size in a texture, in pixels.
struct Texel {
  int x = 0;
  int y = 0;
};

/// Draws 3-D surfaces among ImGui's shapes. Each surface is multisampled into a texture, which is then drawn as an
/// image. Multisampling the whole window instead would double the cost of a frame where there is no graphics card.
class Surfaces {
 public:
  /// Throws std::runtime_error if the shaders do not compile.
  Surfaces();
  ~Surfaces();
  Surfaces(const Surfaces&) = delete;
  Surfaces& operator=(const Surfaces&) = delete;

  void clear();
  void add(ImDrawList& draw_list, const figure::Mesh& mesh, unsigned atlas, Texel ramp);

  /// Sends the vertices to OpenGL. Call this before the draw lists are rendered to the framebuffer `target`.
  void upload(unsigned target);

 private:
  /// One surface, which is drawn when ImGui's renderer reaches its place in the draw list.
  struct DrawCall {
    const Surfaces* owner = nullptr;
    std::size_t first_index = 0;
    std::size_t index_count = 0;
    unsigned atlas = 0;
    Texel ramp;
    figure::Rect pixels;  ///< The area in OpenGL's coordinates, in which `top` is the lower edge.
  };

  void draw(const DrawCall& call) const;
  void resize(Texel size);

  std::vector<figure::Mesh::Vertex> vertices_;
  std::vector<unsigned> indices_;
  std::deque<DrawCall> draw_calls_;

  unsigned target_ = 0;
  unsigned program_ = 0;
  unsigned vertex_array_ = 0;
  unsigned vertex_buffer_ = 0;
  unsigned index_buffer_ = 0;
  Texel size_;
  unsigned multisample_buffer_ = 0;
  unsigned resolved_texture_ = 0;
  unsigned multisample_framebuffer_ = 0;
  unsigned resolved_framebuffer_ = 0;
};

}  // namespace lateral::ui
