#include "io/table_cell.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace lateral::io {

namespace {

bool is_one_of(std::string_view cell, std::initializer_list<std::string_view> words) {
  return cell.size() <= 4 && std::ranges::count(words, text::lower(cell)) > 0;
}

/// Whether digits are in threes, as in "12 345 678".
bool is_grouped(std::string_view whole) {
  if (whole.starts_with('-') || whole.starts_with('+')) whole.remove_prefix(1);
  const auto groups = text::split(whole, ' ');
  const auto is_three = [](std::string_view group) { return group.size() == 3; };
  return !groups.empty() && !groups[0].empty() && groups[0].size() <= 3 && groups[0][0] != '0' &&
         whole.find_first_not_of("0123456789 ") == std::string_view::npos &&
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
  const char other = mark == '.' ? ',' : '.';
  if (cell.find(other) == std::string_view::npos) {
    if (const auto plain = text::to_number(cell)) return plain;
  }
  constexpr std::size_t longest = 100;
  if (cell.size() > longest) return std::nullopt;
  std::string spelt = text::replace_all(cell, "−", "-");
  for (const std::string_view gap : std::array{"\u00A0", "\u202F", "\u2009", "'", "’"}) {
    if (spelt.find(gap) != std::string::npos) spelt = text::replace_all(spelt, gap, " ");
  }
  std::ranges::replace(spelt, other, ' ');
  std::ranges::replace(spelt, mark, '.');
  if (const auto last_gap = spelt.rfind(' '); last_gap != std::string::npos) {
    const auto point = spelt.find('.');
    if (last_gap > point || !is_grouped(std::string_view(spelt).substr(0, point))) return std::nullopt;
    std::erase(spelt, ' ');
  }
  return text::to_number(spelt);
}

bool is_number(std::string_view cell) {
  return read_number(cell, '.') || read_number(cell, ',');
}

}  // namespace lateral::io
