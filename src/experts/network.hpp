#pragma once

#include "experts/columns.hpp"

/// Many small networks side by side: a row for each connection and a column for each network, so SIMD runs along the
/// networks whatever their size.
namespace lateral::experts {

/// Linear goes with squared error, and the other two with cross-entropy. For each, ∂loss/∂sum is output − target.
enum class Output { linear, logistic, softmax };

/// A perceptron with one layer of tanh units. Its rows go unit by unit (w, b, v), and end with any output biases.
struct Shape {
  int inputs = 1;
  int hidden = 2;
  int outputs = 1;
  Output output = Output::linear;
  bool output_bias = false;

  [[nodiscard]] int unit_size() const { return inputs + 1 + outputs; }
  [[nodiscard]] int size() const { return hidden * unit_size() + (output_bias ? outputs : 0); }
  [[nodiscard]] int incoming(int unit, int input) const { return unit * unit_size() + input; }
  [[nodiscard]] int bias(int unit) const { return incoming(unit, inputs); }
  [[nodiscard]] int outgoing(int unit, int to) const { return bias(unit) + 1 + to; }
  [[nodiscard]] int final_bias(int of) const { return hidden * unit_size() + of; }
  [[nodiscard]] bool is_outgoing(int row) const { return row % unit_size() > inputs; }

  /// What an output should be. With softmax, the target is a class's number.
  [[nodiscard]] float wanted(int of, float target) const {
    if (output != Output::softmax) return target;
    return static_cast<int>(target) == of ? 1 : 0;
  }

  bool operator==(const Shape&) const = default;
};

/// The values on a way through the networks and back.
struct Pass {
  Pass() = default;
  Pass(const Shape& shape, int networks)
      : inputs(shape.inputs, networks),
        hidden(shape.hidden, networks),
        outputs(shape.outputs, networks),
        errors(shape.outputs, networks),
        gradients(shape.size(), networks) {}

  Matrix inputs;
  Matrix hidden;
  Matrix outputs;
  Matrix errors;
  Matrix gradients;
};

/// The networks from `first` up to `last`. A kernel may also overwrite the pass of others in the same SIMD vector.
struct Columns {
  int first = 0;
  int last = 0;
};

/// An error larger than this, or not a number, means that a run has diverged.
inline constexpr float largest_error = 1000;

/// Gives the networks one input.
void present(std::span<const float> input, Pass& pass, Columns columns);

/// h = tanh(wx + b) and φ = output(vh + c).
void forward(const Shape& shape, const Matrix& weights, Pass& pass, Columns columns);

/// Sets a single output's errors to output − target, given a padded row of targets. False if any is too large.
bool compare(const float* targets, Pass& pass);

/// The same for one target, or class, and only some networks.
bool compare(const Shape& shape, float target, Pass& pass, Columns columns);

/// Each network's gradient, from its errors.
void backward(const Shape& shape, const Matrix& weights, Pass& pass, Columns columns);

/// present, forward, compare and backward for networks of one linear output that share one x.
bool take_gradients_at(const Shape& shape, const Matrix& weights, float x, const float* targets, Pass& pass);

/// The outputs for several sets of inputs, which are stacked one below another, as the results are.
Matrix respond(const Shape& shape, const Matrix& weights, const Matrix& inputs);

/// For each column, over the rows.
Vector mean_squared_errors(const Matrix& outputs, const Matrix& targets);

/// Turns the stacked sums of `shape.outputs` rows each into outputs.
void activate(const Shape& shape, Matrix& sums);

}  // namespace lateral::experts
