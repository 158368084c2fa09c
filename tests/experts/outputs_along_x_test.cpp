#include "experts/outputs_along_x.hpp"

#include "experts/support.hpp"

using namespace lateral;
using namespace lateral::experts;
using namespace lateral::experts::testing;

namespace {

/// Returns the largest error of outputs_along_x(), relative to the sum of a network's |v|.
double max_relative_error(const NetworkShape& shape, const Matrix& weights) {
  const Matrix outputs = outputs_along_x(shape, weights);
  std::vector<double> errors;
  for (int network = 0; network < weights.columns(); ++network) {
    const std::vector<float> own = column_of(weights, network);
    for (int row = 0; row < x_count; ++row) {
      const double x = evenly_spaced(row, x_count);
      double output = 0;
      double size = 0;
      for (int unit = 0; unit < shape.hidden; ++unit) {
        output += own[shape.output_weight_row(unit, 0)] *
                  std::tanh(own[shape.input_weight_row(unit, 0)] * x + own[shape.bias_row(unit)]);
        size += std::abs(own[shape.output_weight_row(unit, 0)]);
      }
      errors.push_back((outputs[row, network] - output) / size);
    }
  }
  return max_difference(errors, std::vector<double>(errors.size()));
}

}  // namespace

TEST_CASE("the fast outputs along x are right, whatever the size of their weights") {
  for (const int hidden : {1, 2, 3, 32}) {
    for (const float size : {1e-3F, 0.5F, 2.0F, 5.9F, 8.0F, 1000.0F}) {
      CAPTURE(hidden);
      CAPTURE(size);
      const NetworkShape shape{.hidden = hidden};
      Matrix weights = random_matrix(shape.size(), 203, hidden);
      numerics::scale(weights.with_padding(), size);
      CHECK(max_relative_error(shape, weights) < (size < 10 ? 5e-6 : 1e-4));
    }
  }
}
