#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace lateral::numerics {

/// A formula that a user typed. It is evaluated with the functions of portable.hpp.
///
/// It may contain numbers, variables, pi, e, + − * / ^, brackets, exp, log (or ln), sqrt, sin, cos, tan, tanh, abs,
/// sign, min and max, in upper or lower case.
class Formula {
 public:
  static constexpr int max_characters = 1000;
  static constexpr int max_depth = 64;

  /// Throws BadInput with a message that says where the mistake is.
  Formula(std::string_view text, std::span<const std::string_view> variables);

  [[nodiscard]] bool uses(int variable) const;

  /// Evaluates the formula at many points. `arguments` has a list of values for each variable. A list has either one
  /// value for each point, or a single value that is used at every point.
  void evaluate(std::span<const std::span<const float>> arguments, std::span<float> results) const;

  enum class Operation {
    number,
    variable,
    // These take one argument.
    negate,
    whole_power,  ///< The exponent is an integer, and is the instruction's operand.
    exp,
    log,
    sqrt,
    sin,
    cos,
    tan,
    tanh,
    abs,
    sign,
    // These take two arguments.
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

/// Compiles a formula into instructions. Throws BadInput as Formula's constructor does.
std::vector<Formula::Instruction> parse_formula(std::string_view text, std::span<const std::string_view> variables);

}  // namespace lateral::numerics
