// Inputs that show one line or one edge, through a random point and at a random angle.
#include <numbers>

#include "masks/inputs/input.hpp"

namespace lateral::masks {

namespace {

template <auto Paint>
void draw_oriented(const InputOptions& options, numerics::Random& random, numerics::Vector& pixels) {
  const Point through = random_centre(options.brush.side, random);
  Paint(options.brush, through, random.uniform(0, 2 * std::numbers::pi_v<float>), pixels);
}

}  // namespace

constinit const InputKind lines_input{.key = "lines",
                                      .label = "Oriented lines",
                                      .draw = draw_one_by_one<draw_oriented<paint_line>>,
                                      .has_unit_energy = true};
constinit const InputKind edges_input{.key = "edges",
                                      .label = "Oriented edges",
                                      .draw = draw_one_by_one<draw_oriented<paint_edge>>,
                                      .has_unit_energy = true};

}  // namespace lateral::masks
