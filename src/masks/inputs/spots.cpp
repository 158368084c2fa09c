// The paper's input (§3): one Gaussian spot at a random place.
#include "masks/inputs/input.hpp"

namespace lateral::masks {

namespace {

void draw_spots(const Canvas& canvas, const Batch& batch) {
  std::array<Point, batch_size> centres;
  // Inlined, the generator runs on the whole batch at once.
  for (std::size_t index = 0; index < batch_size; ++index) {
    numerics::Random random = batch.random(index);
    centres[index] = random_place(canvas.brush.side, random);
  }
  paint_spots(canvas.brush, centres.data(), batch.pictures);
}

}  // namespace

constinit const Input spots_input{.key = "spots", .label = "Gaussian spots", .draw = draw_spots};

}  // namespace lateral::masks
