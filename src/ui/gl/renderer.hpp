#pragma once

#include <deque>
#include <vector>

#include "figure/canvas.hpp"

struct ImDrawCmd;
struct ImDrawList;

namespace lateral::ui {

/// Puts ImGui's draw lists on the screen, with the pictures and surfaces that figures add to them.
/// It holds everything that lives in the OpenGL context, so a lost context only needs a new renderer.
class Renderer {
 public:
  Renderer();
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  /// Forgets the pictures and surfaces of the last frame.
  void begin();
  void add_image(ImDrawList& list, figure::Rect area, const figure::Image& image);
  void add_mesh(ImDrawList& list, const figure::Mesh& mesh);
  void render(figure::Colour background);

 private:
  struct Texel {
    int x = 0;
    int y = 0;
  };
  struct Surface {
    const Renderer* renderer = nullptr;
    std::size_t first_index = 0;
    std::size_t index_count = 0;
    Texel ramp;
  };

  /// Copies cells into this frame's atlas. Nothing, if it is full.
  std::optional<Texel> shelve(std::span<const figure::Colour> cells, int columns);
  void upload() const;
  static void draw_surface(const ImDrawList* list, const ImDrawCmd* command);

  std::vector<figure::Colour> atlas_;
  Texel shelf_;
  int shelf_height_ = 0;
  std::vector<figure::Mesh::Vertex> vertices_;
  std::vector<unsigned> indices_;
  std::deque<Surface> surfaces_;

  unsigned program_ = 0;
  unsigned texture_ = 0;
  unsigned vertex_array_ = 0;
  std::array<unsigned, 2> buffers_{};
};

}  // namespace lateral::ui
