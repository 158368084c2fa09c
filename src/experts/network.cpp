#include "experts/network.hpp"

#include <cmath>

#define HWY_TARGET_INCLUDE "experts/network.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::experts::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;

/// One SIMD vector's width of a matrix, all the way down.
template <typename Float>
struct Strip {
  Float* top;
  std::ptrdiff_t stride;

  HWY_INLINE Lanes operator[](int row) const { return load(top + row * stride); }
  HWY_INLINE void set(int row, Lanes values) const { store(values, top + row * stride); }
  [[nodiscard]] HWY_INLINE Strip below(int rows) const { return {top + rows * stride, stride}; }
  [[nodiscard]] HWY_INLINE Strip right(int columns) const { return {top + columns, stride}; }
};

/// Stands in for a strip of inputs where every network has the same one.
struct SharedInput {
  Lanes value;

  HWY_INLINE Lanes operator[](int /*row*/) const { return value; }
  [[nodiscard]] HWY_INLINE SharedInput right(int /*columns*/) const { return *this; }
};

template <typename Values>
HWY_INLINE auto strip(Values& matrix, std::ptrdiff_t stride) {
  return Strip<std::remove_pointer_t<decltype(matrix.data())>>{matrix.data(), stride};
}

HWY_INLINE int first_lane(Columns columns) {
  return columns.first / lanes * lanes;
}

/// Sizes that the compiler knows when there is one input and one output, as for every function of x.
template <bool scalar>
HWY_INLINE Shape known(Shape shape) {
  if (scalar) shape.inputs = shape.outputs = 1;
  return shape;
}

HWY_INLINE bool is_scalar(const Shape& shape) {
  return shape.inputs == 1 && shape.outputs == 1;
}

HWY_INLINE void activate_strip(Shape shape, Strip<float> sums) {
  if (shape.output == Output::logistic) sums.set(0, logistic(sums[0]));
  if (shape.output != Output::softmax) return;
  Lanes largest = sums[0];
  for (int o = 1; o < shape.outputs; ++o) largest = greater(largest, sums[o]);
  Lanes total = all(0);
  for (int o = 0; o < shape.outputs; ++o) {
    // The floor keeps products of unlikely classes from turning subnormal.
    sums.set(o, exp(greater(sums[o] - largest, all(-30))));
    total = total + sums[o];
  }
  for (int o = 0; o < shape.outputs; ++o) sums.set(o, sums[o] / total);
}

template <bool first>
HWY_INLINE void add_unit(Shape shape, const Tanh& squash, Strip<const float> unit, auto x, Strip<float> hidden,
                         Strip<float> sums, Columns columns) {
  HWY_UNROLL(1)
  for (int at = first_lane(columns); at < columns.last; at += lanes) {
    Lanes drive = unit.right(at)[shape.bias(0)];
    HWY_UNROLL(1)
    for (int i = 0; i < shape.inputs; ++i) drive = drive + unit.right(at)[i] * x.right(at)[i];
    const Lanes activity = squash(drive);
    hidden.right(at).set(0, activity);
    HWY_UNROLL(1)
    for (int o = 0; o < shape.outputs; ++o) {
      const Lanes term = unit.right(at)[shape.outgoing(0, o)] * activity;
      sums.right(at).set(o, first ? term : sums.right(at)[o] + term);
    }
  }
}

template <bool scalar>
HWY_INLINE void sum_units(Shape shape, Strip<const float> weights, auto x, Strip<float> hidden, Strip<float> sums,
                          Columns columns) {
  shape = known<scalar>(shape);
  const Tanh squash(held);
  add_unit<true>(shape, squash, weights, x, hidden, sums, columns);
  for (int h = 1; h < shape.hidden; ++h) {
    add_unit<false>(shape, squash, weights.below(shape.incoming(h, 0)), x, hidden.below(h), sums, columns);
  }
  for (int o = 0; shape.output_bias && o < shape.outputs; ++o) {
    for (int at = first_lane(columns); at < columns.last; at += lanes) {
      sums.right(at).set(o, sums.right(at)[o] + weights.right(at)[shape.final_bias(o)]);
    }
  }
}

void activate_rows(const Shape& shape, Strip<float> sums, Columns columns) {
  for (int at = first_lane(columns); at < columns.last; at += lanes) activate_strip(shape, sums.right(at));
}

void forward_set(const Shape& shape, const Matrix& weights, const float* inputs, float* hidden, float* outputs,
                 Columns columns) {
  const std::ptrdiff_t stride = weights.stride();
  const Strip<const float> x{inputs, stride};
  const Strip<float> sums{outputs, stride};
  if (is_scalar(shape)) {
    sum_units<true>(shape, strip(weights, stride), x, {hidden, stride}, sums, columns);
  } else {
    sum_units<false>(shape, strip(weights, stride), x, {hidden, stride}, sums, columns);
  }
  if (shape.output != Output::linear) activate_rows(shape, sums, columns);
}

void activate_sets(const Shape& shape, Matrix& sums) {
  for (int row = 0; row < sums.rows(); row += shape.outputs) {
    activate_rows(shape, strip(sums, sums.stride()).below(row), {0, sums.columns()});
  }
}

HWY_INLINE void backward_unit(Shape shape, Lanes one, Strip<const float> unit, auto x, Lanes activity,
                              Strip<float> errors, Strip<float> gradient) {
  const Lanes first = errors[0];
  Lanes blame = first * unit[shape.outgoing(0, 0)];
  gradient.set(shape.outgoing(0, 0), first * activity);
  for (int o = 1; o < shape.outputs; ++o) {
    blame = blame + errors[o] * unit[shape.outgoing(0, o)];
    gradient.set(shape.outgoing(0, o), errors[o] * activity);
  }
  const Lanes delta = blame * (one - activity * activity);
  gradient.set(shape.bias(0), delta);
  for (int i = 0; i < shape.inputs; ++i) gradient.set(i, delta * x[i]);
}

template <bool scalar>
HWY_INLINE void backward_units(Shape shape, const Matrix& weights, auto x, Pass& pass, Columns columns) {
  shape = known<scalar>(shape);
  const Lanes one = held(1);
  const std::ptrdiff_t stride = weights.stride();
  const auto errors = strip(pass.errors, stride);
  auto unit = strip(weights, stride);
  auto hidden = strip(pass.hidden, stride);
  auto gradient = strip(pass.gradients, stride);
  for (int h = 0; h < shape.hidden; ++h) {
    HWY_UNROLL(1)
    for (int at = first_lane(columns); at < columns.last; at += lanes) {
      backward_unit(shape, one, unit.right(at), x.right(at), hidden.right(at)[0], errors.right(at), gradient.right(at));
    }
    unit = unit.below(shape.unit_size());
    hidden = hidden.below(1);
    gradient = gradient.below(shape.unit_size());
  }
  for (int o = 0; shape.output_bias && o < shape.outputs; ++o) {
    for (int at = first_lane(columns); at < columns.last; at += lanes) gradient.right(at).set(o, errors.right(at)[o]);
  }
}

void backward_all(const Shape& shape, const Matrix& weights, Pass& pass, Columns columns) {
  const auto x = strip(pass.inputs, weights.stride());
  if (is_scalar(shape)) {
    backward_units<true>(shape, weights, x, pass, columns);
  } else {
    backward_units<false>(shape, weights, x, pass, columns);
  }
}

void present_all(std::span<const float> input, Pass& pass, Columns columns) {
  auto row = strip(pass.inputs, pass.inputs.stride());
  for (const float value : input) {
    HWY_UNROLL(1)
    for (int at = first_lane(columns); at < columns.last; at += lanes) row.right(at).set(0, all(value));
    row = row.below(1);
  }
}

HWY_INLINE bool compare_all(const float* targets, Pass& pass) {
  const float* const outputs = pass.outputs.data();
  float* const errors = pass.errors.data();
  const Lanes limit = held(largest_error);
  auto within = hn::FirstN(tag, lanes);
  HWY_UNROLL(1)
  for (int at = 0, count = pass.outputs.columns(); at < count; at += lanes) {
    const Lanes error = load(outputs + at) - load(targets + at);
    store(error, errors + at);
    within = hn::And(within, hn::Abs(error) <= limit);
  }
  return hn::AllTrue(tag, within);
}

bool gradients_at(int hidden, const Matrix& weights, float input, const float* targets, Pass& pass) {
  const Shape shape{.hidden = hidden};
  const SharedInput x{all(input)};
  const Columns columns{0, weights.columns()};
  const std::ptrdiff_t stride = weights.stride();
  sum_units<true>(shape, strip(weights, stride), x, strip(pass.hidden, stride), strip(pass.outputs, stride), columns);
  const bool within = compare_all(targets, pass);
  backward_units<true>(shape, weights, x, pass, columns);
  return within;
}

Vector mean_squares(const Matrix& outputs, const Matrix& targets) {
  const int rows = outputs.rows();
  Vector means(outputs.columns());
  for (int at = 0; at < means.size(); at += lanes) {
    const auto given = strip(outputs, outputs.stride()).right(at);
    const auto wanted = strip(targets, outputs.stride()).right(at);
    Lanes sum = all(0);
    for (int row = 0; row < rows; ++row) sum = sum + (given[row] - wanted[row]) * (given[row] - wanted[row]);
    store(sum / all(static_cast<float>(rows)), means.data() + at);
  }
  return means;
}

}  // namespace lateral::experts::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::experts {

void present(std::span<const float> input, Pass& pass, Columns columns) {
  LATERAL_KERNEL(present_all)(input, pass, columns);
}

void forward(const Shape& shape, const Matrix& weights, Pass& pass, Columns columns) {
  LATERAL_KERNEL(forward_set)(shape, weights, pass.inputs.data(), pass.hidden.data(), pass.outputs.data(), columns);
}

bool compare(const float* targets, Pass& pass) {
  return LATERAL_KERNEL(compare_all)(targets, pass);
}

bool compare(const Shape& shape, float target, Pass& pass, Columns columns) {
  int beyond = 0;
  for (int o = 0; o < shape.outputs; ++o) {
    const float wanted = shape.wanted(o, target);
    const auto outputs = pass.outputs.row(o);
    const auto errors = pass.errors.row(o);
    for (int at = columns.first; at < columns.last; ++at) {
      errors[at] = outputs[at] - wanted;
      beyond += std::abs(errors[at]) <= largest_error ? 0 : 1;
    }
  }
  return beyond == 0;
}

void backward(const Shape& shape, const Matrix& weights, Pass& pass, Columns columns) {
  LATERAL_KERNEL(backward_all)(shape, weights, pass, columns);
}

bool take_gradients_at(const Shape& shape, const Matrix& weights, float x, const float* targets, Pass& pass) {
  return LATERAL_KERNEL(gradients_at)(shape.hidden, weights, x, targets, pass);
}

Matrix respond(const Shape& shape, const Matrix& weights, const Matrix& inputs) {
  const int sets = inputs.rows() / shape.inputs;
  const int count = weights.columns();
  Matrix outputs(sets * shape.outputs, count);
  Matrix hidden(shape.hidden, count);
  const auto forward_one = LATERAL_KERNEL(forward_set);
  for (int set = 0; set < sets; ++set) {
    forward_one(shape, weights, inputs.row(set * shape.inputs).data(), hidden.data(),
                outputs.row(set * shape.outputs).data(), {0, count});
  }
  return outputs;
}

Vector mean_squared_errors(const Matrix& outputs, const Matrix& targets) {
  return LATERAL_KERNEL(mean_squares)(outputs, targets);
}

void activate(const Shape& shape, Matrix& sums) {
  LATERAL_KERNEL(activate_sets)(shape, sums);
}

}  // namespace lateral::experts
#endif
