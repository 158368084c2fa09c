// One line or edge through a random place, at a random angle.
#include <numbers>

#include "masks/inputs/input.hpp"

namespace lateral::masks {

namespace {

template <auto Paint>
void draw_oriented(const Canvas& canvas, numerics::Random& random, numerics::Vector& pixels) {
  const Point through = random_place(canvas.brush.side, random);
  Paint(canvas.brush, through, random.uniform(0, 2 * std::numbers::pi_v<float>), pixels);
}

}  // namespace

constinit const Input lines_input{
    .key = "lines", .label = "Oriented lines", .draw = one_by_one<draw_oriented<paint_line>>, .unit_energy = true};
constinit const Input edges_input{
    .key = "edges", .label = "Oriented edges", .draw = one_by_one<draw_oriented<paint_edge>>, .unit_energy = true};

}  // namespace lateral::masks
