#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lateral::experiment {

inline constexpr std::size_t longest_url = 1 << 20;
inline constexpr std::size_t longest_link = 16 << 20;

struct Field {
  std::string key;    ///< In lower case.
  std::string value;  ///< Decoded.
};

/// The fragment of a link as people pass it on: wrapped, quoted, or ending a sentence. Throws BadInput.
std::string fragment_of(std::string_view link);

/// Whether link text names a preset, and so stands alone instead of editing another link.
bool is_whole_link(std::string_view fields);

/// Splits a fragment on `&` and the first `=`, and decodes it. Throws BadInput.
std::vector<Field> split_fields(std::string_view fragment);

/// `key=value`, with all but letters, digits and `-_.` escaped, and a final dot too.
std::string write_field(std::string_view key, std::string_view value);

}  // namespace lateral::experiment
