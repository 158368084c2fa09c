#pragma once

#include "experts/columns.hpp"

/// Many small networks side by side. Each matrix has a row for each connection and a column for each network, so SIMD
/// runs across the networks whatever their size.
namespace lateral::experts {

/// A linear output is trained with squared error, and the other two with cross-entropy. In each case the derivative of
/// the loss with respect to the output's weighted sum is output − target.
enum class OutputKind { linear, logistic, softmax };

/// The shape of a perceptron with one layer of tanh units. Its weight matrix has, for each hidden unit in turn, the
/// rows of the input weights w, the bias b and the output weights v. Any output biases c come last.
struct NetworkShape {
  int inputs = 1;
  int hidden = 2;
  int outputs = 1;
  OutputKind output = OutputKind::linear;
  bool output_bias = false;

  [[nodiscard]] int unit_size() const { return inputs + 1 + outputs; }
  [[nodiscard]] int size() const { return hidden * unit_size() + (output_bias ? outputs : 0); }
  [[nodiscard]] int input_weight_row(int unit, int input) const { return unit * unit_size() + input; }
  [[nodiscard]] int bias_row(int unit) const { return input_weight_row(unit, inputs); }
  [[nodiscard]] int output_weight_row(int unit, int output_index) const { return bias_row(unit) + 1 + output_index; }
  [[nodiscard]] int output_bias_row(int index) const { return hidden * unit_size() + index; }
  [[nodiscard]] bool is_output_weight(int row) const { return row % unit_size() > inputs; }

  /// Returns the value that an output should have. With softmax, `target` is the number of a class.
  [[nodiscard]] float target_output(int index, float target) const {
    if (output != OutputKind::softmax) return target;
    return static_cast<int>(target) == index ? 1 : 0;
  }

  bool operator==(const NetworkShape&) const = default;
};

/// The values that a forward and a backward pass compute, with a column for each network.
struct NetworkPass {
  NetworkPass() = default;
  NetworkPass(const NetworkShape& shape, int networks)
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

/// The networks from `first` up to, but not including, `last`. A function that takes a range may also overwrite the
/// columns of the NetworkPass that belong to other networks that lie in the same SIMD vector.
struct ColumnRange {
  int first = 0;
  int last = 0;
};

/// An error larger than this, or not a number, means that a run has diverged.
inline constexpr float max_error = 1000;

/// Gives the same input to each network in the range.
void set_input(std::span<const float> input, NetworkPass& pass, ColumnRange columns);

/// Computes h = tanh(wx + b) and φ = output(vh + c).
void forward(const NetworkShape& shape, const Matrix& weights, NetworkPass& pass, ColumnRange columns);

/// Sets the errors to output − target, for networks that have one output and a target each. Returns false if an error
/// exceeds `max_error`.
bool set_errors(ConstRow targets, NetworkPass& pass);

/// Sets the errors of some networks that all have the same target or class. Returns false if an error exceeds
/// `max_error`.
bool set_errors(const NetworkShape& shape, float target, NetworkPass& pass, ColumnRange columns);

/// Computes each network's gradient from its errors.
void backward(const NetworkShape& shape, const Matrix& weights, NetworkPass& pass, ColumnRange columns);

/// Does the work of set_input, forward, set_errors and backward in one call, for networks that have one linear output
/// and the same single input x. Returns false if an error exceeds `max_error`.
bool gradients_at_shared_x(const NetworkShape& shape, const Matrix& weights, float x, ConstRow targets,
                           NetworkPass& pass);

/// Returns the outputs for several sets of inputs. The sets are stacked one below another, and so are their outputs.
Matrix network_outputs(const NetworkShape& shape, const Matrix& weights, const Matrix& inputs);

/// Returns the mean over the rows of each column's squared errors.
Vector mean_squared_errors(const Matrix& outputs, const Matrix& targets);

/// Applies the output function to weighted sums, which may be several sets stacked one below another.
void activate(const NetworkShape& shape, Matrix& sums);

}  // namespace lateral::experts
