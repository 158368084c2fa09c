#pragma once

#include <fmt/base.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lateral::text {

std::string vformat(fmt::string_view pattern, fmt::format_args arguments);

/// fmt::format, compiled once instead of in every file.
template <typename... Arguments>
std::string format(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
  return text::vformat(pattern.str, fmt::make_format_args(arguments...));
}

/// The shortest text that reads back as exactly this value.
std::string exact(double value);

/// A value for people: whole numbers with separators ("40,000"), others to three significant digits.
std::string readable(double value);

/// The finite number that all of `text` spells, if it spells one.
std::optional<double> to_number(std::string_view text);

std::string lower(std::string_view text);
std::string_view trim(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// The pieces between separators, empty ones too. Empty text has no pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> pieces, std::string_view separator);

/// "a, b or c".
std::string list(std::span<const std::string> pieces, std::string_view last_word);

/// UTF-8 text in at most `longest` bytes: if it has more, it is cut between letters and ends in "…".
std::string shortened(std::string_view text, std::size_t longest);

/// Users' text, quoted for a message: on one line, and cut if it is long.
std::string quote(std::string_view text);

bool is_utf8(std::string_view text);

/// UTF-8 with no zero byte, which tells it from UTF-16 and from binary files.
bool is_plain(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

/// Whether a byte of UTF-8 is not the first of its letter.
constexpr bool continues_letter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace lateral::text
