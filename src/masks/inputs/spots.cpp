// The paper's input (§3): one Gaussian spot at a random place.
#include "masks/inputs/input.hpp"

namespace lateral::masks {

namespace {

void draw(const Canvas& canvas, numerics::Random& random, numerics::Vector& pixels) {
  paint_spot(canvas.brush, random_place(canvas.brush.side, random), pixels);
}

}  // namespace

constinit const Input spots_input{.key = "spots", .label = "Gaussian spots", .draw = draw};

}  // namespace lateral::masks
