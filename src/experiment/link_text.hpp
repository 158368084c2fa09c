#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

/// The syntax of a link: finding its fragment, and splitting that into fields.
namespace lateral::experiment {

inline constexpr std::size_t max_url_bytes = 1 << 20;
inline constexpr std::size_t max_link_bytes = 16 << 20;

struct Field {
  std::string key;    ///< The key is in lower case.
  std::string value;  ///< The value has had its percent-escapes decoded.
};

/// The part of a link after `#`. The link may be wrapped over lines, be in quotes, or end a sentence. Throws BadInput.
std::string fragment_of(std::string_view link);

/// Whether link text names a preset. If so it is a link by itself, and otherwise it is an edit of another link.
bool is_whole_link(std::string_view link_text);

/// Splits a fragment at each `&`, and each field at its first `=`. Throws BadInput.
std::vector<Field> split_fields(std::string_view fragment);

/// Writes `key=value`. All but letters, digits and `-_.` are escaped, and so is a final dot, which a reader would take
/// for the end of a sentence.
std::string write_field(std::string_view key, std::string_view value);

/// The refusal of a link that gives one key two different values.
BadInput given_twice(std::string_view key, std::string_view first, std::string_view second);

}  // namespace lateral::experiment
