#pragma once

#include <optional>

#include "io/picture.hpp"
#include "numerics/matrix.hpp"

namespace lateral::masks {

/// Whitening drops this many pixels from each edge.
inline constexpr int whitening_border = 6;

/// Filters a picture by f·exp(−(f/0.4)⁴), with f in cycles a pixel, which levels the spectrum of a photograph as the
/// retina does. Then drops the border and scales the rest to unit deviation. None if the rest is flat.
std::optional<numerics::Matrix> whitened(const io::Picture& picture);

}  // namespace lateral::masks
