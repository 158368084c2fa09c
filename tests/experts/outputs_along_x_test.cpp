#include "experts/sweep.hpp"

#include "experts/support.hpp"

using namespace lateral;
using namespace lateral::experts;
using namespace lateral::experts::testing;

namespace {

/// The furthest that a sweep is from the true outputs, relative to the sum of a network's |v|.
double gap_of_sweep(const Shape& shape, const Matrix& weights) {
  const Matrix outputs = respond_along_x(shape, weights);
  std::vector<double> gaps;
  for (int network = 0; network < weights.columns(); ++network) {
    const std::vector<float> own = column_of(weights, network);
    for (int row = 0; row < x_count; ++row) {
      const double x = spaced(row, x_count);
      double output = 0;
      double size = 0;
      for (int unit = 0; unit < shape.hidden; ++unit) {
        output += own[shape.outgoing(unit, 0)] * std::tanh(own[shape.incoming(unit, 0)] * x + own[shape.bias(unit)]);
        size += std::abs(own[shape.outgoing(unit, 0)]);
      }
      gaps.push_back((outputs(row, network) - output) / size);
    }
  }
  return largest_gap(gaps, std::vector<double>(gaps.size()));
}

}  // namespace

TEST_CASE("a sweep along x gives the networks' outputs, whatever the size of their weights") {
  for (const int hidden : {1, 2, 3, 32}) {
    for (const float size : {1e-3F, 0.5F, 2.0F, 5.9F, 8.0F, 1000.0F}) {
      CAPTURE(hidden);
      CAPTURE(size);
      const Shape shape{.hidden = hidden};
      Matrix weights = random_matrix(shape.size(), 203, hidden);
      numerics::scale(weights.with_padding(), size);
      CHECK(gap_of_sweep(shape, weights) < (size < 10 ? 5e-6 : 1e-4));
    }
  }
}
