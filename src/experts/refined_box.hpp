#pragma once

#include <string_view>
#include <vector>

namespace lateral::experts {

/// Reads the parameter `refine`, whose text x₀_y₀_x₁_y₁ gives two corners of a box. Returns those four numbers, or none
/// if the text is empty. Throws BadInput for any other text.
std::vector<float> read_refined_box(std::string_view text);

}  // namespace lateral::experts
