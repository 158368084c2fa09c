#define FMT_HEADER_ONLY
#define FMT_USE_LOCALE 0
#define FMT_OPTIMIZE_SIZE 1

#include "base/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <ranges>

namespace lateral::text {

std::string vformat(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(pattern, arguments);
}

std::string exact(double value) {
  return text::format("{}", value + 0.0);  // Adding zero turns -0 into 0.
}

std::string readable(double value) {
  if (std::isinf(value)) return value > 0 ? "∞" : "−∞";
  const double size = std::abs(value);
  const std::string sign = value < 0 ? "−" : "";
  if (size < 1e15 && (size >= 999.5 || size == std::floor(size))) {
    return sign + text::format("{}", fmt::group_digits(std::llround(size)));
  }
  return sign + text::format("{:.3g}", size);
}

std::optional<double> to_number(std::string_view text) {
  const fast_float::parse_options options(fast_float::chars_format::general |
                                          fast_float::chars_format::allow_leading_plus);
  double value = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = fast_float::from_chars_advanced(std::to_address(text.begin()), last, value, options);
  if (error != std::errc() || end != last || !std::isfinite(value)) return std::nullopt;
  return value + 0.0;
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return result;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  const auto first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  const auto as_view = [](auto piece) { return std::string_view(piece); };
  return text | std::views::split(separator) | std::views::transform(as_view) | std::ranges::to<std::vector>();
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
  std::string result;
  for (const std::string& piece : pieces) {
    if (&piece != pieces.data()) result += separator;
    result += piece;
  }
  return result;
}

std::string list(std::span<const std::string> pieces, std::string_view last_word) {
  if (pieces.size() < 2) return join(pieces, "");
  return text::format("{} {} {}", join(pieces.first(pieces.size() - 1), ", "), last_word, pieces.back());
}

std::string shortened(std::string_view text, std::size_t max_bytes) {
  constexpr std::string_view ellipsis = "…";
  if (text.size() <= max_bytes) return std::string(text);
  std::size_t kept = max_bytes - std::min(max_bytes, ellipsis.size());
  while (kept > 0 && is_continuation_byte(text[kept])) --kept;
  return std::string(text.substr(0, kept)).append(ellipsis);
}

std::string quote(std::string_view text) {
  constexpr std::size_t max_bytes = 63;
  std::string shown = shortened(utf8::replace_invalid(text.substr(0, 2 * max_bytes)), max_bytes);
  std::ranges::replace_if(shown, [](unsigned char letter) { return letter < ' '; }, ' ');
  return '"' + shown + '"';
}

bool is_utf8(std::string_view text) {
  return utf8::is_valid(text);
}

bool is_utf8_without_nul(std::string_view text) {
  return is_utf8(text) && !text.contains('\0');
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\uFEFF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

}  // namespace lateral::text
