#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <vector>

namespace lateral::numerics {

/// Rows are padded with zeros to whole blocks, so kernels have no remainder loops and one order of summation.
inline constexpr int block = 16;

constexpr int padded(int size) {
  return (size + block - 1) & -block;
}

/// Aligns by hand, and notes the shift in the byte before. The C library's aligned allocation misses its fast path,
/// and took a tenth of a small run.
template <typename Value>
struct BlockAllocator {
  using value_type = Value;
  static constexpr std::size_t alignment = block * sizeof(float);

  BlockAllocator() = default;
  template <typename Other>
  explicit BlockAllocator(const BlockAllocator<Other>& /*other*/) {}

  Value* allocate(std::size_t count) {
    auto* const bytes = static_cast<unsigned char*>(::operator new(count * sizeof(Value) + alignment));
    const std::size_t shift = alignment - reinterpret_cast<std::uintptr_t>(bytes) % alignment;
    bytes[shift - 1] = static_cast<unsigned char>(shift);
    return reinterpret_cast<Value*>(bytes + shift);
  }

  void deallocate(Value* values, std::size_t /*count*/) {
    auto* const bytes = reinterpret_cast<unsigned char*>(values);
    ::operator delete(bytes - bytes[-1]);
  }

  bool operator==(const BlockAllocator&) const = default;
};

/// Floats in aligned, zero-padded rows. eigen.hpp views one as an Eigen matrix.
class Matrix {
 public:
  Matrix() = default;
  Matrix(int rows, int columns)
      : rows_(rows), columns_(columns), values_(static_cast<std::size_t>(rows) * padded(columns)) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int stride() const { return padded(columns_); }
  [[nodiscard]] std::size_t bytes() const { return values_.size() * sizeof(float); }

  float* data() { return values_.data(); }
  [[nodiscard]] const float* data() const { return values_.data(); }

  /// Every row, padding and all.
  std::span<float> with_padding() { return values_; }
  [[nodiscard]] std::span<const float> with_padding() const { return values_; }

  /// A row without its padding.
  std::span<float> row(int index) { return {data() + offset(index), static_cast<std::size_t>(columns_)}; }
  [[nodiscard]] std::span<const float> row(int index) const {
    return {data() + offset(index), static_cast<std::size_t>(columns_)};
  }

  float& operator()(int row, int column) { return values_[offset(row) + column]; }
  float operator()(int row, int column) const { return values_[offset(row) + column]; }

  bool operator==(const Matrix&) const = default;

 private:
  [[nodiscard]] std::size_t offset(int row) const { return static_cast<std::size_t>(row) * stride(); }

  int rows_ = 0;
  int columns_ = 0;
  std::vector<float, BlockAllocator<float>> values_;
};

/// One aligned, zero-padded row.
class Vector {
 public:
  Vector() = default;
  explicit Vector(int size) : size_(size), values_(padded(size)) {}

  [[nodiscard]] int size() const { return size_; }
  float* data() { return values_.data(); }
  [[nodiscard]] const float* data() const { return values_.data(); }
  float* begin() { return data(); }
  float* end() { return data() + size_; }
  [[nodiscard]] const float* begin() const { return data(); }
  [[nodiscard]] const float* end() const { return data() + size_; }

  float& operator[](int index) { return values_[index]; }
  float operator[](int index) const { return values_[index]; }

  bool operator==(const Vector&) const = default;

 private:
  int size_ = 0;
  std::vector<float, BlockAllocator<float>> values_;
};

}  // namespace lateral::numerics
