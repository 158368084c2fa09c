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

// As formulas are pasted from papers and from Python.
constexpr std::array<std::array<std::string_view, 2>, 11> spellings{{{"−", "-"},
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

class Parser {
 public:
  Parser(std::string_view text, std::span<const std::string_view> variables)
      : text_(text::lower(text)), variables_(variables) {
    for (const auto& [from, to] : spellings) text_ = text::replace_all(text_, from, to);
  }

  std::vector<Formula::Instruction> parse() {
    sum();
    if (next() == ')') fail("this bracket was never opened");
    if (next() == ',') fail("a comma only parts the arguments of min and max; write decimals with a point");
    if (at_ < text_.size()) fail("one of + - * / ^ should come here");
    return std::move(program_);
  }

 private:
  [[noreturn]] void fail(std::string_view fault) const {
    const std::string_view rest = std::string_view(text_).substr(at_);
    if (rest.empty()) throw BadInput("The formula {} stops too soon: {}.", text::quote(text_), fault);
    throw BadInput("The formula has a fault at character {}, where it says {}: {}.", at_ + 1, text::quote(rest), fault);
  }

  void skip(std::string_view letters) { at_ = std::min(text_.find_first_not_of(letters, at_), text_.size()); }

  char next() {
    skip(" \t\r\n");
    return text_[at_];
  }

  bool take(char letter) {
    const bool found = next() == letter;
    at_ += found ? 1 : 0;
    return found;
  }

  void emit(Operation operation, double operand = 0) { program_.push_back({operation, static_cast<float>(operand)}); }

  void sum() {
    product();
    for (char sign = next(); take('+') || take('-'); sign = next()) {
      product();
      emit(sign == '+' ? Operation::add : Operation::subtract);
    }
  }

  void product() {
    signed_power();
    for (char sign = next(); take('*') || take('/'); sign = next()) {
      signed_power();
      emit(sign == '*' ? Operation::multiply : Operation::divide);
    }
  }

  // Every recursion passes through here.
  void signed_power() {
    if (depth_++ > Formula::deepest) fail(text::format("it may be nested at most {} deep", Formula::deepest));
    if (take('+')) {
      signed_power();
    } else if (take('-')) {
      signed_power();
      negate();
    } else {
      atom();
      if (take('^')) exponent();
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

  void exponent() {
    signed_power();
    auto& [operation, value] = program_.back();
    if (operation == Operation::number && value == std::floor(value) && std::abs(value) <= 1e6F) {
      operation = Operation::whole_power;
    } else {
      emit(Operation::power);
    }
  }

  void atom() {
    const char first = next();
    if (take('(')) {
      sum();
      close();
    } else if (first == '.' || (first >= '0' && first <= '9')) {
      number();
    } else if (first >= 'a' && first <= 'z') {
      name();
    } else {
      fail("a number, a name or a bracket should come here");
    }
  }

  void close() {
    if (!take(')')) fail("a closing bracket or one of + - * / ^ should come here");
  }

  void number() {
    const std::size_t first = at_;
    skip(".0123456789");
    if (text_[at_] == 'e') {
      const std::size_t power = at_ + (text_[at_ + 1] == '-' || text_[at_ + 1] == '+' ? 2 : 1);
      if (digits.find(text_[power]) != std::string_view::npos) {
        at_ = power;
        skip(digits);
      }
    }
    const auto value = text::to_number(std::string_view(text_).substr(first, at_ - first));
    if (!value || *value > std::numeric_limits<float>::max()) {
      at_ = first;
      fail("this is not a number that can be used");
    }
    emit(Operation::number, *value);
  }

  void name() {
    const std::size_t first = at_;
    skip("abcdefghijklmnopqrstuvwxyz0123456789_");
    const std::string_view word = std::string_view(text_).substr(first, at_ - first);
    if (const auto variable = std::ranges::find(variables_, word); variable != variables_.end()) {
      emit(Operation::variable, static_cast<double>(variable - variables_.begin()));
    } else if (word == "pi" || word == "e") {
      emit(Operation::number, word == "e" ? std::numbers::e : std::numbers::pi);
    } else if (const auto function = std::ranges::find(std::span(functions), word, &NamedFunction::name);
               function != std::span(functions).end()) {
      call(*function);
    } else {
      at_ = first;
      std::vector<std::string> known(variables_.begin(), variables_.end());
      known.insert(known.end(), {"pi", "e"});
      for (const NamedFunction& each : functions) known.emplace_back(each.name);
      fail(text::format("{} is not one of {}", text::quote(word), text::list(known, "or")));
    }
  }

  void call(const NamedFunction& function) {
    if (!take('(')) fail(text::format("{} needs brackets round its argument", function.name));
    sum();
    if (function.operation >= Operation::add) {
      if (!take(',')) fail(text::format("{} needs a comma and a second argument", function.name));
      sum();
    }
    close();
    emit(function.operation);
  }

  std::string text_;
  std::span<const std::string_view> variables_;
  std::size_t at_ = 0;
  int depth_ = 0;
  std::vector<Formula::Instruction> program_;
};

}  // namespace

std::vector<Formula::Instruction> parse_formula(std::string_view text, std::span<const std::string_view> variables) {
  const auto characters = std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
  if (characters > Formula::longest) {
    throw BadInput("The formula has {} characters. It may have at most 1,000.", text::readable(characters));
  }
  return Parser(text, variables).parse();
}

}  // namespace lateral::numerics
