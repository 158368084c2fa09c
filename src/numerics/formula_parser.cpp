#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <string>

#include "base/error.hpp"
#include "numerics/formula.hpp"

namespace lateral::numerics {

namespace {

using Operation = Formula::Operation;

struct NamedFunction {
  std::string_view name;
  Operation operation;
};

constexpr std::array<NamedFunction, 12> functions{{{"exp", Operation::exp},
                                                   {"log", Operation::log},
                                                   {"ln", Operation::log},
                                                   {"sqrt", Operation::sqrt},
                                                   {"sin", Operation::sin},
                                                   {"cos", Operation::cos},
                                                   {"tan", Operation::tan},
                                                   {"tanh", Operation::tanh},
                                                   {"abs", Operation::abs},
                                                   {"sign", Operation::sign},
                                                   {"min", Operation::min},
                                                   {"max", Operation::max}}};

// These replacements let users paste formulas from papers and from Python.
constexpr std::array<std::array<std::string_view, 2>, 11> symbol_replacements{{{"−", "-"},
                                                                               {"×", "*"},
                                                                               {"·", "*"},
                                                                               {"÷", "/"},
                                                                               {"**", "^"},
                                                                               {"²", "^2"},
                                                                               {"³", "^3"},
                                                                               {"π", "pi"},
                                                                               {"θ₁", "theta"},
                                                                               {"θ₂", "theta2"},
                                                                               {"θ", "theta"}}};

constexpr std::string_view digits = "0123456789";

/// A recursive-descent parser. Each parse_ function reads one part of the grammar and emits its instructions.
class FormulaParser {
 public:
  FormulaParser(std::string_view text, std::span<const std::string_view> variables)
      : text_(text::lower(text)), variables_(variables) {
    for (const auto& [from, to] : symbol_replacements) text_ = text::replace_all(text_, from, to);
  }

  std::vector<Formula::Instruction> parse() {
    parse_sum();
    if (peek() == ')') fail("this bracket was never opened");
    if (peek() == ',') fail("a comma only parts the arguments of min and max; write decimals with a point");
    if (position_ < text_.size()) fail("one of + - * / ^ should come here");
    return std::move(program_);
  }

 private:
  [[noreturn]] void fail(std::string_view fault) const {
    const std::string_view rest = std::string_view(text_).substr(position_);
    if (rest.empty()) throw BadInput("The formula {} stops too soon: {}.", text::quote(text_), fault);
    throw BadInput("The formula has a fault at character {}, where it says {}: {}.", position_ + 1, text::quote(rest),
                   fault);
  }

  void skip(std::string_view letters) {
    position_ = std::min(text_.find_first_not_of(letters, position_), text_.size());
  }

  char peek() {
    skip(" \t\r\n");
    return text_[position_];
  }

  bool accept(char letter) {
    const bool found = peek() == letter;
    position_ += found ? 1 : 0;
    return found;
  }

  void emit(Operation operation, double operand = 0) { program_.push_back({operation, static_cast<float>(operand)}); }

  void parse_sum() {
    parse_product();
    for (char sign = peek(); accept('+') || accept('-'); sign = peek()) {
      parse_product();
      emit(sign == '+' ? Operation::add : Operation::subtract);
    }
  }

  void parse_product() {
    parse_signed_power();
    for (char sign = peek(); accept('*') || accept('/'); sign = peek()) {
      parse_signed_power();
      emit(sign == '*' ? Operation::multiply : Operation::divide);
    }
  }

  // Every recursion passes through this function, so it alone checks the depth.
  void parse_signed_power() {
    if (depth_++ > Formula::max_depth) fail(text::format("it may be nested at most {} deep", Formula::max_depth));
    if (accept('+')) {
      parse_signed_power();
    } else if (accept('-')) {
      parse_signed_power();
      negate();
    } else {
      parse_atom();
      if (accept('^')) parse_exponent();
    }
    --depth_;
  }

  void negate() {
    if (program_.back().operation == Operation::number) {
      program_.back().operand *= -1;
    } else {
      emit(Operation::negate);
    }
  }

  void parse_exponent() {
    parse_signed_power();
    auto& [operation, value] = program_.back();
    if (operation == Operation::number && value == std::floor(value) && std::abs(value) <= 1e6F) {
      operation = Operation::whole_power;
    } else {
      emit(Operation::power);
    }
  }

  void parse_atom() {
    const char first = peek();
    if (accept('(')) {
      parse_sum();
      expect_closing_bracket();
    } else if (first == '.' || (first >= '0' && first <= '9')) {
      parse_number();
    } else if (first >= 'a' && first <= 'z') {
      parse_name();
    } else {
      fail("a number, a name or a bracket should come here");
    }
  }

  void expect_closing_bracket() {
    if (!accept(')')) fail("a closing bracket or one of + - * / ^ should come here");
  }

  void parse_number() {
    const std::size_t first = position_;
    skip(".0123456789");
    if (text_[position_] == 'e') {
      const std::size_t power = position_ + (text_[position_ + 1] == '-' || text_[position_ + 1] == '+' ? 2 : 1);
      if (digits.contains(text_[power])) {
        position_ = power;
        skip(digits);
      }
    }
    const auto value = text::to_number(std::string_view(text_).substr(first, position_ - first));
    if (!value || *value > std::numeric_limits<float>::max()) {
      position_ = first;
      fail("this is not a number that can be used");
    }
    emit(Operation::number, *value);
  }

  void parse_name() {
    const std::size_t first = position_;
    skip("abcdefghijklmnopqrstuvwxyz0123456789_");
    const std::string_view word = std::string_view(text_).substr(first, position_ - first);
    if (const auto variable = std::ranges::find(variables_, word); variable != variables_.end()) {
      emit(Operation::variable, static_cast<double>(variable - variables_.begin()));
    } else if (word == "pi" || word == "e") {
      emit(Operation::number, word == "e" ? std::numbers::e : std::numbers::pi);
    } else if (const auto function = std::ranges::find(std::span(functions), word, &NamedFunction::name);
               function != std::span(functions).end()) {
      parse_call(*function);
    } else {
      position_ = first;
      std::vector<std::string> known(variables_.begin(), variables_.end());
      known.insert(known.end(), {"pi", "e"});
      for (const NamedFunction& listed : functions) known.emplace_back(listed.name);
      fail(text::format("{} is not one of {}", text::quote(word), text::list(known, "or")));
    }
  }

  void parse_call(const NamedFunction& function) {
    if (!accept('(')) fail(text::format("{} needs brackets round its argument", function.name));
    parse_sum();
    if (function.operation >= Operation::add) {
      if (!accept(',')) fail(text::format("{} needs a comma and a second argument", function.name));
      parse_sum();
    }
    expect_closing_bracket();
    emit(function.operation);
  }

  std::string text_;
  std::span<const std::string_view> variables_;
  std::size_t position_ = 0;
  int depth_ = 0;
  std::vector<Formula::Instruction> program_;
};

}  // namespace

std::vector<Formula::Instruction> parse_formula(std::string_view text, std::span<const std::string_view> variables) {
  const auto characters = std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
  if (characters > Formula::max_characters) {
    throw BadInput("The formula has {} characters. It may have at most 1,000.", text::readable(characters));
  }
  return FormulaParser(text, variables).parse();
}

}  // namespace lateral::numerics
