#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace lateral::io {

/// The start of a NumPy `.npy` file of float32 in row-major order. The values' bytes follow it.
std::string npy_header(std::span<const std::int64_t> shape);

std::string_view npy_values(std::span<const float> values);

/// A whole file.
std::string to_npy(std::span<const std::int64_t> shape, std::span<const float> values);

}  // namespace lateral::io
