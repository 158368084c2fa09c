#include "experiment/link_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "base/error.hpp"

namespace lateral::experiment {

namespace {

using Pair = std::pair<std::string_view, std::string_view>;

constexpr std::array wrappers{Pair{"<", ">"}, Pair{"\"", "\""}, Pair{"'", "'"}, Pair{"`", "`"}, Pair{"(", ")"},
                              Pair{"[", "]"}, Pair{"“", "”"},   Pair{"‘", "’"}, Pair{"„", "“"}, Pair{"«", "»"}};

// Editors, mail and chat programs put line breaks, byte-order marks and invisible spaces into a long word.
constexpr std::array inserted_by_programs{Pair{"\r", ""},     Pair{"\n", ""},     Pair{"\t", " "},
                                          Pair{"\uFEFF", ""}, Pair{"\u200B", ""}, Pair{"\u00AD", ""},
                                          Pair{"\u00A0", " "}};

/// Removes the quotes, brackets and full stop that surround a link in a sentence.
std::string_view unwrap(std::string_view link) {
  for (std::size_t before = 0; before != link.size();) {
    before = link.size();
    link = text::trim(link);
    if (link.ends_with('.')) link.remove_suffix(1);
    for (const auto& [opening, closing] : wrappers) {
      if (link.size() >= opening.size() + closing.size() && link.starts_with(opening) && link.ends_with(closing)) {
        link = link.substr(opening.size(), link.size() - opening.size() - closing.size());
      }
    }
  }
  return link;
}

/// Decodes percent-escapes, even those that a wrapped line has split with spaces. A `%` that starts no escape stands
/// for itself, as it does in browsers.
std::string decode(std::string_view escaped) {
  std::string result;
  for (std::size_t at = 0; at < escaped.size(); ++at) {
    result.push_back(escaped[at]);
    if (escaped[at] != '%') continue;
    const std::size_t high = escaped.find_first_not_of(' ', at + 1);
    const std::size_t low = high == std::string_view::npos ? high : escaped.find_first_not_of(' ', high + 1);
    if (low == std::string_view::npos) continue;
    // An escape that holds spaces is decoded only if its digits are not lower case, so that "50% each" stays as it is.
    const std::array digits{escaped[high], escaped[low]};
    if (low != at + 2 && (digits[0] > 'F' || digits[1] > 'F')) continue;
    unsigned char byte = 0;
    if (std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr != digits.data() + 2) continue;
    result.back() = static_cast<char>(byte);
    at = low;
  }
  return result;
}

/// A key starts with "amp;" if the `&` before it was escaped for HTML.
std::string read_key(std::string_view typed) {
  std::string key = text::replace_all(text::lower(decode(typed)), " ", "");
  std::size_t start = 0;
  while (key.compare(start, 4, "amp;") == 0) start += 4;
  return key.erase(0, start);
}

}  // namespace

std::string fragment_of(std::string_view link) {
  if (link.size() > max_link_bytes) throw BadInput("This link is larger than 16 MB, which is the limit.");
  if (link.contains('\0')) throw BadInput("This is not a link as text. Save it as UTF-8.");
  std::string mended(link);
  for (const auto& [from, to] : inserted_by_programs) mended = text::replace_all(mended, from, to);
  const std::string_view unwrapped = unwrap(mended);

  const std::size_t hash = unwrapped.find('#');
  const std::string_view before_fields = unwrapped.substr(0, unwrapped.find_first_of("=#"));
  const bool is_url = before_fields.find_first_of("/?") != std::string_view::npos;
  if (is_url && unwrapped.size() > max_url_bytes) {
    throw BadInput("This address is longer than 1 MB, which is the limit. Pass it on as a .lateral file instead.");
  }
  if (is_url && hash == std::string_view::npos) {
    throw BadInput("{} holds no experiment: a link has its settings after a #.", text::quote(unwrapped));
  }
  // If the text is only a fragment, with no URL before it, a # after the first = is part of a value.
  const bool has_prefix = hash != std::string_view::npos && (is_url || hash == before_fields.size());
  return std::string(has_prefix ? unwrapped.substr(hash + 1) : unwrapped);
}

bool is_whole_link(std::string_view link_text) {
  return std::ranges::contains(split_fields(fragment_of(link_text)), "preset", &Field::key);
}

std::vector<Field> split_fields(std::string_view fragment) {
  constexpr std::size_t max_fields = 2000;
  std::vector<Field> fields;
  while (!fragment.empty()) {
    const std::string_view piece = fragment.substr(0, fragment.find('&'));
    fragment.remove_prefix(std::min(fragment.size(), piece.size() + 1));
    const std::size_t equals = piece.find('=');
    std::string key = read_key(piece.substr(0, equals));
    if (equals == std::string_view::npos) {
      if (key.empty()) continue;
      throw BadInput("{} has no value. A link is made of key=value pairs; this one may have been cut short.",
                     text::quote(key));
    }
    if (fields.size() == max_fields) throw BadInput("This link has too many keys. It may hold up to 1,000 changes.");
    fields.push_back({std::move(key), decode(piece.substr(equals + 1))});
  }
  return fields;
}

std::string write_field(std::string_view key, std::string_view value) {
  std::string result = std::string(key) + '=';
  for (const char& letter : value) {
    const bool needs_no_escape = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                                 (letter >= '0' && letter <= '9') || letter == '-' || letter == '_' ||
                                 (letter == '.' && &letter != &value.back());
    if (needs_no_escape) {
      result.push_back(letter);
    } else {
      result += text::format("%{:02X}", static_cast<unsigned char>(letter));
    }
  }
  return result;
}

BadInput given_twice(std::string_view key, std::string_view first, std::string_view second) {
  return BadInput("{} is given twice, as {} and as {}. Keep one.", key, text::quote(first), text::quote(second));
}

}  // namespace lateral::experiment
