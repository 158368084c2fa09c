#include "masks/figures/points.hpp"

#include <cmath>

#include "base/error.hpp"

namespace lateral::masks {

std::vector<figure::Point> read_points(std::string_view numbers) {
  const auto refuse = [&] {
    return BadInput("{} is no place for the probe. Give a column and a row within ±10,000, such as 4.5_7.",
                    text::quote(numbers));
  };
  const auto read = [&](std::string_view word) {
    const auto number = text::to_number(word);
    if (!number || std::abs(*number) > 1e4) throw refuse();
    return static_cast<float>(*number);
  };
  const std::vector<std::string_view> words = text::split(numbers, '_');
  if (words.size() % 2 != 0) throw refuse();
  std::vector<figure::Point> points;
  for (std::size_t at = 0; at < words.size(); at += 2) points.push_back({read(words[at]), read(words[at + 1])});
  return points;
}

}  // namespace lateral::masks
