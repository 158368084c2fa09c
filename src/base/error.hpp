#pragma once

#include <expected>
#include <stdexcept>

#include "base/text.hpp"

namespace lateral {

/// A link, value or file that cannot be used. The message is for the user: it names the cause and what is allowed.
///
/// A function returns a BadInput in an Expected if its direct caller handles the error. Code deep inside a parser
/// throws the BadInput instead, because every function on the way out would only pass the error on.
class BadInput : public std::runtime_error {
 public:
  template <typename... Arguments>
  explicit BadInput(fmt::format_string<Arguments...> pattern, Arguments&&... arguments)
      : std::runtime_error(text::format(pattern, std::forward<Arguments>(arguments)...)) {}
};

/// A result, or the reason why the input was refused.
template <typename Result>
using Expected = std::expected<Result, BadInput>;

template <typename... Arguments>
std::unexpected<BadInput> refuse(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  return std::unexpected(BadInput(pattern, std::forward<Arguments>(arguments)...));
}

/// Calls a function that may throw BadInput, and returns its result or its refusal.
template <typename Function>
auto attempt(Function function) -> Expected<decltype(function())> {
  try {
    if constexpr (std::is_void_v<decltype(function())>) {
      function();
      return {};
    } else {
      return function();
    }
  } catch (const BadInput& refusal) {
    return std::unexpected(refusal);
  }
}

template <typename Result>
Result value_or_throw(Expected<Result> result) {
  if (!result) throw std::move(result).error();
  return *std::move(result);
}

/// A file that could not be read or written.
class FileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace lateral
