#include "numerics/formula.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "numerics/portable.hpp"

namespace lateral::numerics {

namespace {

using Operation = Formula::Operation;
using StackEntry = std::span<float>;
using portable::Function;

int argument_count(Operation operation) {
  if (operation >= Operation::add) return 2;
  return operation >= Operation::negate ? 1 : 0;
}

void apply_in_place(StackEntry a, auto function) {
  for (float& value : a) value = function(value);
}

void apply_in_place(StackEntry a, StackEntry b, auto function) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] = function(a[i], b[i]);
}

// Raises to a whole power by repeated squaring, which also works for negative bases. `square` is scratch space.
void raise_to_power(StackEntry a, int exponent, StackEntry square) {
  std::ranges::copy(a, square.begin());
  std::ranges::fill(a, 1.0F);
  for (int remaining = std::abs(exponent); remaining > 0; remaining /= 2) {
    if (remaining % 2 == 1) apply_in_place(a, square, std::multiplies());
    if (remaining > 1) apply_in_place(square, [](float x) { return x * x; });
  }
  if (exponent < 0) apply_in_place(a, [](float x) { return 1 / x; });
}

// Leaves the result in `a`. `b` is the second argument, or scratch space if the operation has only one.
void execute(Formula::Instruction instruction, StackEntry a, StackEntry b) {
  switch (instruction.operation) {
    case Operation::number:
    case Operation::variable: break;
    case Operation::negate: apply_in_place(a, std::negate()); break;
    case Operation::whole_power: raise_to_power(a, static_cast<int>(instruction.operand), b); break;
    case Operation::exp: portable::apply(Function::exp, a); break;
    case Operation::log: portable::apply(Function::log, a); break;
    case Operation::sqrt: apply_in_place(a, [](float x) { return std::sqrt(x); }); break;
    case Operation::sin: portable::apply(Function::sin, a); break;
    case Operation::cos: portable::apply(Function::cos, a); break;
    case Operation::tan:
      std::ranges::copy(a, b.begin());
      portable::apply(Function::sin, a);
      portable::apply(Function::cos, b);
      apply_in_place(a, b, std::divides());
      break;
    case Operation::tanh: portable::apply(Function::tanh, a); break;
    case Operation::abs: apply_in_place(a, [](float x) { return std::abs(x); }); break;
    case Operation::sign:
      apply_in_place(a, [](float x) { return std::abs(x) > 0 ? std::copysign(1.0F, x) : x; });
      break;
    case Operation::add: apply_in_place(a, b, std::plus()); break;
    case Operation::subtract: apply_in_place(a, b, std::minus()); break;
    case Operation::multiply: apply_in_place(a, b, std::multiplies()); break;
    case Operation::divide: apply_in_place(a, b, std::divides()); break;
    case Operation::power:
      portable::apply(Function::log, a);
      apply_in_place(a, b, std::multiplies());
      portable::apply(Function::exp, a);
      break;
    case Operation::min: apply_in_place(a, b, [](float x, float y) { return y < x || std::isnan(y) ? y : x; }); break;
    case Operation::max: apply_in_place(a, b, [](float x, float y) { return y > x || std::isnan(y) ? y : x; }); break;
  }
}

}  // namespace

Formula::Formula(std::string_view text, std::span<const std::string_view> variables)
    : program_(parse_formula(text, variables)) {
  int height = 0;
  for (const Instruction& instruction : program_) {
    height += 1 - argument_count(instruction.operation);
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
  const auto stack_entry = [&](int index) { return StackEntry(stack).subspan(index * count, count); };
  int height = 0;
  for (const Instruction& instruction : program_) {
    height += 1 - argument_count(instruction.operation);
    const StackEntry top = stack_entry(height - 1);
    if (instruction.operation == Operation::number) {
      std::ranges::fill(top, instruction.operand);
    } else if (instruction.operation != Operation::variable) {
      execute(instruction, top, stack_entry(height));
    } else if (const auto values = arguments[static_cast<int>(instruction.operand)]; values.size() == 1) {
      std::ranges::fill(top, values[0]);
    } else {
      std::ranges::copy(values, top.begin());
    }
  }
  std::ranges::copy(stack_entry(0), results.begin());
}

}  // namespace lateral::numerics
