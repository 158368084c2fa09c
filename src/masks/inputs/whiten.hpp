#pragma once

#include <optional>

#include "io/picture.hpp"
#include "numerics/matrix.hpp"

namespace lateral::masks {

/// Whitening drops this many pixels from each edge.
inline constexpr int whitening_border = 6;

/// Filters a picture by f·exp(−(f/0.4)⁴), with f in cycles per pixel, which flattens a photograph's spectrum as the
/// retina does. Then it drops the border and scales the rest to a standard deviation of 1. Returns nothing if the rest
/// has no contrast.
std::optional<numerics::Matrix> whitened(const io::GreyImage& picture);

}  // namespace lateral::masks
