#pragma once

namespace lateral::masks {

inline constexpr int min_side = 5;
inline constexpr int max_side = 32;
inline constexpr int max_units = 128;

/// A picture that is wider or taller than this is reduced before patches are cut from it.
inline constexpr int max_picture_side = 512;

/// A run diverges when an input's ‖e‖² + ‖c‖² + ‖λ‖² is not below this limit. The run stops without learning from it.
inline constexpr float divergence_limit = 1e8F;

}  // namespace lateral::masks
