#pragma once

#include "masks/network.hpp"

/// Measures of one mask's shape. They are NaN for a mask of zeros.
namespace lateral::masks {

/// Masks are padded with zeros to this many pixels each way for their Fourier transform.
inline constexpr int spectrum_size = 64;

/// The squared Fourier transform. Entry (i, j) is at i − 32 cycles down and j − 32 across those 64 pixels.
Matrix power_spectrum(ConstRow mask, int side);

/// 0 when the power is spread over all directions, and 1 for a perfect grating.
double orientation(ConstRow mask, int side);

/// The share of the squared weight that lies in the best 5×5 window.
double localisation(ConstRow mask, int side);

/// The share of the squared weight that lies in the middle quarter of the square.
double centring(ConstRow mask, int side);

/// The cosine between the mask and itself turned by a right angle.
double symmetry(ConstRow mask, int side);

/// The share of Földiák's bars that some mask matches with a cosine above 0.85, both less their means.
double bars_found(const Matrix& masks, int side);

}  // namespace lateral::masks
