#pragma once

#include "masks/network.hpp"

/// Measures of a mask's shape. Each is NaN for a mask of zeros.
namespace lateral::masks {

/// For its Fourier transform, a mask is padded with zeros to a square with this side.
inline constexpr int spectrum_size = 64;

/// Returns the squared magnitude of the Fourier transform. Entry [i, j] is the frequency with i − 32 cycles down the
/// padded square and j − 32 cycles across it.
Matrix power_spectrum(ConstRow mask, int side);

/// Returns 0 when the power is spread over all directions, and 1 for a perfect grating.
double orientation(ConstRow mask, int side);

/// The largest fraction of the squared weights that lies in any 5×5 window.
double localisation(ConstRow mask, int side);

/// The fraction of the squared weights that lies in the middle quarter of the square.
double centring(ConstRow mask, int side);

/// The cosine between the mask and itself turned by a right angle.
double symmetry(ConstRow mask, int side);

/// The fraction of Földiák's bars that some mask matches with a cosine above 0.85, after the mean is subtracted from
/// both.
double bars_found(const Matrix& masks, int side);

}  // namespace lateral::masks
