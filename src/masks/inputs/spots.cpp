// The paper's input (§3): one Gaussian spot at a random position.
#include "masks/inputs/input.hpp"

namespace lateral::masks {

namespace {

void draw_spots(const InputOptions& options, const SampleBatch& batch) {
  std::array<Point, batch_size> centres;
  // The loop always makes `batch_size` centres, so that the compiler can vectorise the inlined random generator.
  for (std::size_t index = 0; index < batch_size; ++index) {
    numerics::Random random = batch.random(index);
    centres[index] = random_centre(options.brush.side, random);
  }
  paint_spots(options.brush, centres.data(), batch.samples);
}

}  // namespace

constinit const InputKind spots_input{.key = "spots", .label = "Gaussian spots", .draw = draw_spots};

}  // namespace lateral::masks
