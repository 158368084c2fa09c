// Földiák's bars (1990): each row and each column is lit, or not, independently. A pixel is 0 or 1.
#include <algorithm>

#include "masks/inputs/input.hpp"

namespace lateral::masks {

namespace {

void draw_bars(const InputOptions& options, numerics::Random& random, numerics::Vector& pixels) {
  const int side = options.brush.side;
  float* const top = pixels.data();
  for (int column = 0; column < side; ++column) top[column] = random.uniform() < options.density ? 1 : 0;
  // The top row holds the lit columns, which every row reads, so it is written last.
  for (int row = side - 1; row >= 0; --row) {
    const float lit = random.uniform() < options.density ? 1 : 0;
    std::transform(top, top + side, top + row * side, [lit](float column) { return std::max(column, lit); });
  }
}

}  // namespace

constinit const InputKind bars_input{.key = "bars", .label = "Földiák's bars", .draw = draw_one_by_one<draw_bars>};

}  // namespace lateral::masks
