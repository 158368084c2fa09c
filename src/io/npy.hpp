#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace lateral::io {

/// Returns the header of a NumPy `.npy` file of float32 in row-major order.
std::string npy_header(std::span<const std::int64_t> shape);

/// Returns the bytes that follow the header.
std::string_view npy_values(std::span<const float> values);

/// Returns a whole `.npy` file.
std::string to_npy(std::span<const std::int64_t> shape, std::span<const float> values);

}  // namespace lateral::io
