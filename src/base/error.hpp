#pragma once

#include <stdexcept>

#include "base/text.hpp"

namespace lateral {

/// A link, value or file that cannot be used. The message is for the user: it names the cause and what is allowed.
class BadInput : public std::runtime_error {
 public:
  template <typename... Arguments>
  explicit BadInput(fmt::format_string<Arguments...> pattern, Arguments&&... arguments)
      : std::runtime_error(text::format(pattern, std::forward<Arguments>(arguments)...)) {}
};

/// A file that could not be read or written.
class FileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace lateral
