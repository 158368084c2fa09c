#include "experts/network.hpp"

#include <cmath>

#define HWY_TARGET_INCLUDE "experts/network.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::experts::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;

/// A vertical strip of a matrix, one SIMD vector wide. Indexing it by a row loads that row's vector.
template <typename Float>
struct Strip {
  Float* top;
  std::ptrdiff_t stride;

  HWY_INLINE Lanes operator[](int row) const { return load(top + row * stride); }
  HWY_INLINE void set(int row, Lanes values) const { store(values, top + row * stride); }
  [[nodiscard]] HWY_INLINE Strip below(int rows) const { return {top + rows * stride, stride}; }
  [[nodiscard]] HWY_INLINE Strip right(int columns) const { return {top + columns, stride}; }
};

/// Replaces a strip of inputs when every network has the same input.
struct SharedInput {
  Lanes value;

  HWY_INLINE Lanes operator[](int /*row*/) const { return value; }
  [[nodiscard]] HWY_INLINE SharedInput right(int /*columns*/) const { return *this; }
};

template <typename Values>
HWY_INLINE auto strip(Values& matrix, std::ptrdiff_t stride) {
  return Strip<std::remove_pointer_t<decltype(matrix.data())>>{matrix.data(), stride};
}

/// Returns the first column of the SIMD vector in which a range starts.
HWY_INLINE int first_vector_column(ColumnRange columns) {
  return columns.first / lanes * lanes;
}

/// If `scalar` is set, returns the shape with its one input and one output as constants, so that the compiler can
/// remove the loops over them. Every function of x has that shape.
template <bool scalar>
HWY_INLINE NetworkShape with_constant_sizes(NetworkShape shape) {
  if (scalar) shape.inputs = shape.outputs = 1;
  return shape;
}

HWY_INLINE bool is_scalar(const NetworkShape& shape) {
  return shape.inputs == 1 && shape.outputs == 1;
}

HWY_INLINE void activate_strip(NetworkShape shape, Strip<float> sums) {
  if (shape.output == OutputKind::logistic) sums.set(0, logistic(sums[0]));
  if (shape.output != OutputKind::softmax) return;
  Lanes largest = sums[0];
  for (int o = 1; o < shape.outputs; ++o) largest = lane_max(largest, sums[o]);
  Lanes total = broadcast(0);
  for (int o = 0; o < shape.outputs; ++o) {
    // The lower limit keeps an unlikely class's probability from leading to slow subnormal numbers.
    sums.set(o, exp(lane_max(sums[o] - largest, broadcast(-30))));
    total = total + sums[o];
  }
  for (int o = 0; o < shape.outputs; ++o) sums.set(o, sums[o] / total);
}

/// Computes one hidden unit's activity, and adds its part to the outputs' sums. The first unit overwrites the sums.
template <bool first>
HWY_INLINE void forward_unit(NetworkShape shape, const Tanh& tanh_of, Strip<const float> unit, auto x,
                             Strip<float> hidden, Strip<float> sums, ColumnRange columns) {
  HWY_UNROLL(1)
  for (int at = first_vector_column(columns); at < columns.last; at += lanes) {
    Lanes weighted_sum = unit.right(at)[shape.bias_row(0)];
    HWY_UNROLL(1)
    for (int i = 0; i < shape.inputs; ++i) weighted_sum = weighted_sum + unit.right(at)[i] * x.right(at)[i];
    const Lanes activity = tanh_of(weighted_sum);
    hidden.right(at).set(0, activity);
    HWY_UNROLL(1)
    for (int o = 0; o < shape.outputs; ++o) {
      const Lanes term = unit.right(at)[shape.output_weight_row(0, o)] * activity;
      sums.right(at).set(o, first ? term : sums.right(at)[o] + term);
    }
  }
}

template <bool scalar>
HWY_INLINE void forward_units(NetworkShape shape, Strip<const float> weights, auto x, Strip<float> hidden,
                              Strip<float> sums, ColumnRange columns) {
  shape = with_constant_sizes<scalar>(shape);
  const Tanh tanh_of(opaque_broadcast);
  forward_unit<true>(shape, tanh_of, weights, x, hidden, sums, columns);
  for (int h = 1; h < shape.hidden; ++h) {
    forward_unit<false>(shape, tanh_of, weights.below(shape.input_weight_row(h, 0)), x, hidden.below(h), sums, columns);
  }
  for (int o = 0; shape.output_bias && o < shape.outputs; ++o) {
    for (int at = first_vector_column(columns); at < columns.last; at += lanes) {
      sums.right(at).set(o, sums.right(at)[o] + weights.right(at)[shape.output_bias_row(o)]);
    }
  }
}

void activate_rows(const NetworkShape& shape, Strip<float> sums, ColumnRange columns) {
  for (int at = first_vector_column(columns); at < columns.last; at += lanes) activate_strip(shape, sums.right(at));
}

void forward_simd(const NetworkShape& shape, const Matrix& weights, const float* inputs, float* hidden, float* outputs,
                  ColumnRange columns) {
  const std::ptrdiff_t stride = weights.stride();
  const Strip<const float> x{inputs, stride};
  const Strip<float> sums{outputs, stride};
  if (is_scalar(shape)) {
    forward_units<true>(shape, strip(weights, stride), x, {hidden, stride}, sums, columns);
  } else {
    forward_units<false>(shape, strip(weights, stride), x, {hidden, stride}, sums, columns);
  }
  if (shape.output != OutputKind::linear) activate_rows(shape, sums, columns);
}

void activate_simd(const NetworkShape& shape, Matrix& sums) {
  for (int row = 0; row < sums.rows(); row += shape.outputs) {
    activate_rows(shape, strip(sums, sums.stride()).below(row), {0, sums.columns()});
  }
}

/// Computes the gradients of one hidden unit's weights.
HWY_INLINE void backward_unit(NetworkShape shape, Lanes one, Strip<const float> unit, auto x, Lanes activity,
                              Strip<float> errors, Strip<float> gradient) {
  const Lanes first = errors[0];
  Lanes hidden_error = first * unit[shape.output_weight_row(0, 0)];
  gradient.set(shape.output_weight_row(0, 0), first * activity);
  for (int o = 1; o < shape.outputs; ++o) {
    hidden_error = hidden_error + errors[o] * unit[shape.output_weight_row(0, o)];
    gradient.set(shape.output_weight_row(0, o), errors[o] * activity);
  }
  const Lanes delta = hidden_error * (one - activity * activity);
  gradient.set(shape.bias_row(0), delta);
  for (int i = 0; i < shape.inputs; ++i) gradient.set(i, delta * x[i]);
}

template <bool scalar>
HWY_INLINE void backward_units(NetworkShape shape, const Matrix& weights, auto x, NetworkPass& pass,
                               ColumnRange columns) {
  shape = with_constant_sizes<scalar>(shape);
  const Lanes one = opaque_broadcast(1);
  const std::ptrdiff_t stride = weights.stride();
  const auto errors = strip(pass.errors, stride);
  auto unit = strip(weights, stride);
  auto hidden = strip(pass.hidden, stride);
  auto gradient = strip(pass.gradients, stride);
  for (int h = 0; h < shape.hidden; ++h) {
    HWY_UNROLL(1)
    for (int at = first_vector_column(columns); at < columns.last; at += lanes) {
      backward_unit(shape, one, unit.right(at), x.right(at), hidden.right(at)[0], errors.right(at), gradient.right(at));
    }
    unit = unit.below(shape.unit_size());
    hidden = hidden.below(1);
    gradient = gradient.below(shape.unit_size());
  }
  for (int o = 0; shape.output_bias && o < shape.outputs; ++o) {
    for (int at = first_vector_column(columns); at < columns.last; at += lanes)
      gradient.right(at).set(o, errors.right(at)[o]);
  }
}

void backward_simd(const NetworkShape& shape, const Matrix& weights, NetworkPass& pass, ColumnRange columns) {
  const auto x = strip(pass.inputs, weights.stride());
  if (is_scalar(shape)) {
    backward_units<true>(shape, weights, x, pass, columns);
  } else {
    backward_units<false>(shape, weights, x, pass, columns);
  }
}

void set_input_simd(std::span<const float> input, NetworkPass& pass, ColumnRange columns) {
  auto row = strip(pass.inputs, pass.inputs.stride());
  for (const float value : input) {
    HWY_UNROLL(1)
    for (int at = first_vector_column(columns); at < columns.last; at += lanes) row.right(at).set(0, broadcast(value));
    row = row.below(1);
  }
}

HWY_INLINE bool set_errors_simd(ConstRow targets, NetworkPass& pass) {
  const float* const outputs = pass.outputs.data();
  const float* const wanted = targets.data();
  float* const errors = pass.errors.data();
  const Lanes limit = opaque_broadcast(max_error);
  auto within_limit = hn::FirstN(tag, lanes);
  HWY_UNROLL(1)
  for (int at = 0, count = pass.outputs.columns(); at < count; at += lanes) {
    const Lanes error = load(outputs + at) - load(wanted + at);
    store(error, errors + at);
    within_limit = hn::And(within_limit, hn::Abs(error) <= limit);
  }
  return hn::AllTrue(tag, within_limit);
}

bool gradients_at_shared_x_simd(int hidden, const Matrix& weights, float input, ConstRow targets, NetworkPass& pass) {
  const NetworkShape shape{.hidden = hidden};
  const SharedInput x{broadcast(input)};
  const ColumnRange columns{0, weights.columns()};
  const std::ptrdiff_t stride = weights.stride();
  forward_units<true>(shape, strip(weights, stride), x, strip(pass.hidden, stride), strip(pass.outputs, stride),
                      columns);
  const bool within_limit = set_errors_simd(targets, pass);
  backward_units<true>(shape, weights, x, pass, columns);
  return within_limit;
}

Vector mean_squared_errors_simd(const Matrix& outputs, const Matrix& targets) {
  const int rows = outputs.rows();
  Vector means(outputs.columns());
  for (int at = 0; at < means.size(); at += lanes) {
    const auto given = strip(outputs, outputs.stride()).right(at);
    const auto wanted = strip(targets, outputs.stride()).right(at);
    Lanes sum = broadcast(0);
    for (int row = 0; row < rows; ++row) sum = sum + (given[row] - wanted[row]) * (given[row] - wanted[row]);
    store(sum / broadcast(static_cast<float>(rows)), means.data() + at);
  }
  return means;
}

}  // namespace lateral::experts::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::experts {

void set_input(std::span<const float> input, NetworkPass& pass, ColumnRange columns) {
  LATERAL_KERNEL(set_input_simd)(input, pass, columns);
}

void forward(const NetworkShape& shape, const Matrix& weights, NetworkPass& pass, ColumnRange columns) {
  LATERAL_KERNEL(forward_simd)(shape, weights, pass.inputs.data(), pass.hidden.data(), pass.outputs.data(), columns);
}

bool set_errors(ConstRow targets, NetworkPass& pass) {
  return LATERAL_KERNEL(set_errors_simd)(targets, pass);
}

bool set_errors(const NetworkShape& shape, float target, NetworkPass& pass, ColumnRange columns) {
  int beyond_limit = 0;
  for (int o = 0; o < shape.outputs; ++o) {
    const float wanted = shape.target_output(o, target);
    const auto outputs = pass.outputs.row(o);
    const auto errors = pass.errors.row(o);
    for (int at = columns.first; at < columns.last; ++at) {
      errors[at] = outputs[at] - wanted;
      beyond_limit += std::abs(errors[at]) <= max_error ? 0 : 1;
    }
  }
  return beyond_limit == 0;
}

void backward(const NetworkShape& shape, const Matrix& weights, NetworkPass& pass, ColumnRange columns) {
  LATERAL_KERNEL(backward_simd)(shape, weights, pass, columns);
}

bool gradients_at_shared_x(const NetworkShape& shape, const Matrix& weights, float x, ConstRow targets,
                           NetworkPass& pass) {
  return LATERAL_KERNEL(gradients_at_shared_x_simd)(shape.hidden, weights, x, targets, pass);
}

Matrix network_outputs(const NetworkShape& shape, const Matrix& weights, const Matrix& inputs) {
  const int sets = inputs.rows() / shape.inputs;
  const int count = weights.columns();
  Matrix outputs(sets * shape.outputs, count);
  Matrix hidden(shape.hidden, count);
  const auto forward_one = LATERAL_KERNEL(forward_simd);
  for (int set = 0; set < sets; ++set) {
    forward_one(shape, weights, inputs.row(set * shape.inputs).data(), hidden.data(),
                outputs.row(set * shape.outputs).data(), {0, count});
  }
  return outputs;
}

Vector mean_squared_errors(const Matrix& outputs, const Matrix& targets) {
  return LATERAL_KERNEL(mean_squared_errors_simd)(outputs, targets);
}

void activate(const NetworkShape& shape, Matrix& sums) {
  LATERAL_KERNEL(activate_simd)(shape, sums);
}

}  // namespace lateral::experts
#endif
