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

/// Parses the whole of `text` as a finite number. Returns nothing if it is not one.
std::optional<double> to_number(std::string_view text);

std::string lower(std::string_view text);
std::string_view trim(std::string_view text);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// The pieces between separators, including empty ones. Empty text has no pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> pieces, std::string_view separator);

/// Joins pieces as a list in English: "a, b or c".
std::string list(std::span<const std::string> pieces, std::string_view last_word);

/// Shortens UTF-8 text to at most `max_bytes`. Text that is too long is cut between letters and ends in "…".
std::string shortened(std::string_view text, std::size_t max_bytes);

/// Quotes a user's text for use in a message. The result is on one line, and is shortened if it is long.
std::string quote(std::string_view text);

bool is_utf8(std::string_view text);

/// Whether the text is UTF-8 and has no zero byte. UTF-16 and binary files nearly always have a zero byte.
bool is_utf8_without_nul(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

/// Whether a byte is a UTF-8 continuation byte, that is, not the first byte of its letter.
constexpr bool is_continuation_byte(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

}  // namespace lateral::text
