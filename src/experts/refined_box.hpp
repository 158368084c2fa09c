#pragma once

#include <string_view>
#include <vector>

namespace lateral::experts {

/// The four numbers x₀_y₀_x₁_y₁ of a marked region, or none. Throws BadInput.
std::vector<float> read_region(std::string_view text);

}  // namespace lateral::experts
