#include "masks/figures/points.hpp"

#include <cmath>

#include "base/error.hpp"

namespace lateral::masks {

std::vector<figure::Point> read_points(std::string_view numbers) {
  const auto bad_points = [&] {
    return BadInput("{} is no place for the probe. Give a column and a row within ±10,000, such as 4.5_7.",
                    text::quote(numbers));
  };
  const auto read_coordinate = [&](std::string_view word) {
    const auto number = text::to_number(word);
    if (!number || std::abs(*number) > 1e4) throw bad_points();
    return static_cast<float>(*number);
  };
  const std::vector<std::string_view> words = text::split(numbers, '_');
  if (words.size() % 2 != 0) throw bad_points();
  std::vector<figure::Point> points;
  for (std::size_t index = 0; index < words.size(); index += 2)
    points.push_back({read_coordinate(words[index]), read_coordinate(words[index + 1])});
  return points;
}

}  // namespace lateral::masks
