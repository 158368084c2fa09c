#include "numerics/formula.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "numerics/portable.hpp"

namespace lateral::numerics {

namespace {

using Operation = Formula::Operation;
using Values = std::span<float>;
using portable::Function;

int arguments_of(Operation operation) {
  if (operation >= Operation::add) return 2;
  return operation >= Operation::negate ? 1 : 0;
}

void each(Values a, auto function) {
  for (float& value : a) value = function(value);
}

void each(Values a, Values b, auto function) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] = function(a[i], b[i]);
}

// By repeated squaring, which suits negative numbers too.
void raise(Values a, int exponent, Values square) {
  std::ranges::copy(a, square.begin());
  std::ranges::fill(a, 1.0F);
  for (int left = std::abs(exponent); left > 0; left /= 2) {
    if (left % 2 == 1) each(a, square, std::multiplies());
    if (left > 1) each(square, [](float x) { return x * x; });
  }
  if (exponent < 0) each(a, [](float x) { return 1 / x; });
}

// Leaves the result in `a`. `b` is the second argument, or else spare room.
void perform(Formula::Instruction instruction, Values a, Values b) {
  switch (instruction.operation) {
    case Operation::number:
    case Operation::variable: break;
    case Operation::negate: each(a, std::negate()); break;
    case Operation::whole_power: raise(a, static_cast<int>(instruction.operand), b); break;
    case Operation::exp: portable::apply(Function::exp, a); break;
    case Operation::log: portable::apply(Function::log, a); break;
    case Operation::sqrt: each(a, [](float x) { return std::sqrt(x); }); break;
    case Operation::sin: portable::apply(Function::sin, a); break;
    case Operation::cos: portable::apply(Function::cos, a); break;
    case Operation::tan:
      std::ranges::copy(a, b.begin());
      portable::apply(Function::sin, a);
      portable::apply(Function::cos, b);
      each(a, b, std::divides());
      break;
    case Operation::tanh: portable::apply(Function::tanh, a); break;
    case Operation::abs: each(a, [](float x) { return std::abs(x); }); break;
    case Operation::sign: each(a, [](float x) { return std::abs(x) > 0 ? std::copysign(1.0F, x) : x; }); break;
    case Operation::add: each(a, b, std::plus()); break;
    case Operation::subtract: each(a, b, std::minus()); break;
    case Operation::multiply: each(a, b, std::multiplies()); break;
    case Operation::divide: each(a, b, std::divides()); break;
    case Operation::power:
      portable::apply(Function::log, a);
      each(a, b, std::multiplies());
      portable::apply(Function::exp, a);
      break;
    case Operation::min: each(a, b, [](float x, float y) { return y < x || std::isnan(y) ? y : x; }); break;
    case Operation::max: each(a, b, [](float x, float y) { return y > x || std::isnan(y) ? y : x; }); break;
  }
}

}  // namespace

Formula::Formula(std::string_view text, std::span<const std::string_view> variables)
    : program_(parse_formula(text, variables)) {
  int height = 0;
  for (const Instruction& instruction : program_) {
    height += 1 - arguments_of(instruction.operation);
    stack_size_ = std::max(stack_size_, height + 1);
  }
}

bool Formula::uses(int variable) const {
  return std::ranges::any_of(program_, [&](const Instruction& instruction) {
    return instruction.operation == Operation::variable && static_cast<int>(instruction.operand) == variable;
  });
}

void Formula::evaluate(std::span<const std::span<const float>> arguments, std::span<float> results) const {
  const std::size_t count = results.size();
  std::vector<float> stack(stack_size_ * count);
  const auto level = [&](int index) { return Values(stack).subspan(index * count, count); };
  int height = 0;
  for (const Instruction& instruction : program_) {
    height += 1 - arguments_of(instruction.operation);
    const Values top = level(height - 1);
    if (instruction.operation == Operation::number) {
      std::ranges::fill(top, instruction.operand);
    } else if (instruction.operation != Operation::variable) {
      perform(instruction, top, level(height));
    } else if (const auto values = arguments[static_cast<int>(instruction.operand)]; values.size() == 1) {
      std::ranges::fill(top, values[0]);
    } else {
      std::ranges::copy(values, top.begin());
    }
  }
  std::ranges::copy(level(0), results.begin());
}

}  // namespace lateral::numerics
