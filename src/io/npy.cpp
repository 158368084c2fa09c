#include "io/npy.hpp"

#include "base/text.hpp"

namespace lateral::io {

std::string npy_header(std::span<const std::int64_t> shape) {
  std::string sizes;
  for (const std::int64_t size : shape) sizes += text::format("{},", size);
  std::string fields = text::format("{{'descr': '<f4', 'fortran_order': False, 'shape': ({})}}", sizes);

  // The magic string, version 1.0 and the fields' length take ten bytes, and the values start at a multiple of 64.
  std::string header("\x93NUMPY\x01\x00", 8);
  fields.append(63 - (10 + fields.size()) % 64, ' ').push_back('\n');
  header.push_back(static_cast<char>(fields.size() % 256));
  header.push_back(static_cast<char>(fields.size() / 256));
  return header + fields;
}

std::string_view npy_values(std::span<const float> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

std::string to_npy(std::span<const std::int64_t> shape, std::span<const float> values) {
  return npy_header(shape).append(npy_values(values));
}

}  // namespace lateral::io
