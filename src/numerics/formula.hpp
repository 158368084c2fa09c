#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace lateral::numerics {

/// Arithmetic typed by a user, evaluated with the portable functions.
///
/// It may hold numbers, variables, pi, e, + − * / ^, brackets, exp, log (or ln), sqrt, sin, cos, tan, tanh, abs, sign,
/// min and max, in any letter case.
class Formula {
 public:
  static constexpr int longest = 1000;  ///< In characters.
  static constexpr int deepest = 64;

  /// Throws BadInput with a message that points at the fault.
  Formula(std::string_view text, std::span<const std::string_view> variables);

  [[nodiscard]] bool uses(int variable) const;

  /// `arguments` holds a list for each variable, as long as `results`, or of one value that serves for all.
  void evaluate(std::span<const std::span<const float>> arguments, std::span<float> results) const;

  enum class Operation {
    number,
    variable,
    // Of one argument.
    negate,
    whole_power,
    exp,
    log,
    sqrt,
    sin,
    cos,
    tan,
    tanh,
    abs,
    sign,
    // Of two.
    add,
    subtract,
    multiply,
    divide,
    power,
    min,
    max,
  };

  struct Instruction {
    Operation operation = Operation::number;
    float operand = 0;  ///< The number, the variable's position, or the exponent.
  };

 private:
  std::vector<Instruction> program_;  ///< In reverse Polish order.
  int stack_size_ = 0;
};

/// The instructions of a formula. Throws as Formula's constructor does.
std::vector<Formula::Instruction> parse_formula(std::string_view text, std::span<const std::string_view> variables);

}  // namespace lateral::numerics
