#include "experts/refined_box.hpp"

#include "base/error.hpp"

namespace lateral::experts {

std::vector<float> read_refined_box(std::string_view text) {
  std::vector<float> corners;
  const auto pieces = text::split(text, '_');
  for (const std::string_view piece : pieces) {
    const auto number = text::to_number(piece);
    if (number && *number >= -1e6 && *number <= 1e6) corners.push_back(static_cast<float>(*number));
  }
  if (!text.empty() &&
      (pieces.size() != 4 || corners.size() != 4 || corners[0] > corners[2] || corners[1] > corners[3])) {
    throw BadInput("refine cannot be {}. It must be a box with its lower corner first, such as 0_-2_1_2.",
                   text::quote(text));
  }
  return corners;
}

}  // namespace lateral::experts
