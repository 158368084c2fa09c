#pragma once

namespace lateral::masks {

inline constexpr int shortest_side = 5;
inline constexpr int longest_side = 32;
inline constexpr int most_units = 128;

/// A run has diverged when an update's ‖e‖² + ‖c‖² + ‖λ‖² is not below this. The update is then not made.
inline constexpr float runaway = 1e8F;

}  // namespace lateral::masks
