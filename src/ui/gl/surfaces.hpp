#pragma once

#include <deque>

#include "figure/canvas.hpp"

struct ImDrawList;

namespace lateral::ui {

/// A place in the texture that holds a frame's pictures and colour ramps.
struct Texel {
  int x = 0;
  int y = 0;
};

/// Draws 3-D surfaces among ImGui's shapes. Each is multisampled off the screen and then laid on as a picture, since
/// multisampling the whole window doubles the cost of a frame where there is no graphics card.
class Surfaces {
 public:
  /// Throws std::runtime_error if the shaders do not compile.
  Surfaces();
  ~Surfaces();
  Surfaces(const Surfaces&) = delete;
  Surfaces& operator=(const Surfaces&) = delete;

  void clear();
  void add(ImDrawList& list, const figure::Mesh& mesh, unsigned atlas, Texel ramp);

  /// Call this before the draw lists are rendered to a framebuffer.
  void upload(unsigned target);

 private:
  struct Job {
    const Surfaces* owner = nullptr;
    std::size_t first_index = 0;
    std::size_t index_count = 0;
    unsigned atlas = 0;
    Texel ramp;
    figure::Rect pixels;  ///< In OpenGL's coordinates, where `top` is the lower edge.
  };

  void draw(const Job& job) const;
  void resize(Texel size);

  std::vector<figure::Mesh::Vertex> vertices_;
  std::vector<unsigned> indices_;
  std::deque<Job> jobs_;

  unsigned target_ = 0;
  unsigned program_ = 0;
  unsigned vertex_array_ = 0;
  std::array<unsigned, 2> buffers_{};
  Texel size_;
  unsigned samples_ = 0;
  unsigned picture_ = 0;
  std::array<unsigned, 2> framebuffers_{};  ///< Of the samples and of the picture.
};

}  // namespace lateral::ui
