#include "experts/region.hpp"

#include "base/error.hpp"

namespace lateral::experts {

std::vector<float> read_region(std::string_view text) {
  std::vector<float> ends;
  const auto pieces = text::split(text, '_');
  for (const std::string_view piece : pieces) {
    const auto number = text::to_number(piece);
    if (number && *number >= -1e6 && *number <= 1e6) ends.push_back(static_cast<float>(*number));
  }
  if (!text.empty() && (pieces.size() != 4 || ends.size() != 4 || ends[0] > ends[2] || ends[1] > ends[3])) {
    throw BadInput("refine cannot be {}. It must be a box with its lower corner first, such as 0_-2_1_2.",
                   text::quote(text));
  }
  return ends;
}

}  // namespace lateral::experts
