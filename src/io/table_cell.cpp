#include "io/table_cell.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace lateral::io {

namespace {

bool is_one_of(std::string_view cell, std::initializer_list<std::string_view> words) {
  return cell.size() <= 4 && std::ranges::contains(words, text::lower(cell));
}

/// Whether digits are in threes, as in "12 345 678".
bool is_grouped(std::string_view integer_part) {
  if (integer_part.starts_with('-') || integer_part.starts_with('+')) integer_part.remove_prefix(1);
  const auto groups = text::split(integer_part, ' ');
  const auto is_three = [](std::string_view group) { return group.size() == 3; };
  return !groups.empty() && !groups[0].empty() && groups[0].size() <= 3 && groups[0][0] != '0' &&
         integer_part.find_first_not_of("0123456789 ") == std::string_view::npos &&
         std::all_of(groups.begin() + 1, groups.end(), is_three);
}

}  // namespace

bool is_missing(std::string_view cell) {
  return is_one_of(cell, {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "?"});
}

bool is_missing_number(std::string_view cell) {
  const bool spreadsheet_error = cell.starts_with('#') && (cell.ends_with('!') || cell.ends_with('?'));
  return is_missing(cell) || spreadsheet_error || is_one_of(cell, {"-", "--", "–", "—", ".", "..", "none"});
}

std::optional<double> read_number(std::string_view cell, char mark) {
  const char other_mark = mark == '.' ? ',' : '.';
  if (!cell.contains(other_mark)) {
    if (const auto plain = text::to_number(cell)) return plain;
  }
  constexpr std::size_t max_length = 100;
  if (cell.size() > max_length) return std::nullopt;
  // Every kind of thousands separator becomes a space, and the decimal mark becomes a point.
  std::string normalised = text::replace_all(cell, "−", "-");
  for (const std::string_view separator : std::array{"\u00A0", "\u202F", "\u2009", "'", "’"}) {
    if (normalised.contains(separator)) normalised = text::replace_all(normalised, separator, " ");
  }
  std::ranges::replace(normalised, other_mark, ' ');
  std::ranges::replace(normalised, mark, '.');
  if (const auto last_separator = normalised.rfind(' '); last_separator != std::string::npos) {
    const auto point = normalised.find('.');
    if (last_separator > point || !is_grouped(std::string_view(normalised).substr(0, point))) return std::nullopt;
    std::erase(normalised, ' ');
  }
  return text::to_number(normalised);
}

bool is_number(std::string_view cell) {
  return read_number(cell, '.') || read_number(cell, ',');
}

}  // namespace lateral::io
