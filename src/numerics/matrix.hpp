#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <new>
#include <ranges>
#include <span>
#include <type_traits>
#include <vector>

namespace lateral::numerics {

/// The number of floats in a block. Rows are padded with zeros to whole blocks, so that a SIMD kernel needs no loop
/// for a remainder, and adds its terms in the same order at every vector width.
inline constexpr int block_size = 16;

/// Rounds a size up to whole blocks.
constexpr int round_up_to_blocks(int size) {
  return (size + block_size - 1) & -block_size;
}

/// Allocates memory that is aligned to a block. The C library's aligned allocation is slow, so this allocator asks for
/// extra bytes, skips some of them, and stores the number skipped in the byte before the values.
template <typename Value>
struct BlockAllocator {
  using value_type = Value;
  static constexpr std::size_t alignment = block_size * sizeof(float);

  BlockAllocator() = default;
  template <typename Other>
  explicit BlockAllocator(const BlockAllocator<Other>& /*other*/) {}

  Value* allocate(std::size_t count) {
    auto* const bytes = static_cast<unsigned char*>(::operator new(count * sizeof(Value) + alignment));
    const std::size_t skipped = alignment - reinterpret_cast<std::uintptr_t>(bytes) % alignment;
    bytes[skipped - 1] = static_cast<unsigned char>(skipped);
    return reinterpret_cast<Value*>(bytes + skipped);
  }

  void deallocate(Value* values, std::size_t /*count*/) {
    auto* const bytes = reinterpret_cast<unsigned char*>(values);
    ::operator delete(bytes - bytes[-1]);
  }

  bool operator==(const BlockAllocator&) const = default;
};

/// Floats that are aligned, and followed by zeros up to a whole number of blocks.
class Vector {
 public:
  Vector() = default;
  explicit Vector(int size) : size_(size), values_(round_up_to_blocks(size)) {}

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

/// A span whose storage continues with zeros up to a whole number of blocks, so a kernel may run past its end.
/// Only a Vector or a Matrix can make one. A part of it, from first() or subspan(), is a plain span again.
template <typename Float>
class PaddedSpan : public std::span<Float> {
 public:
  PaddedSpan(std::conditional_t<std::is_const_v<Float>, const Vector, Vector>& vector)
      : PaddedSpan(vector.data(), vector.size()) {}

  /// Converts a Row to a ConstRow.
  template <std::same_as<float> Mutable>
    requires std::is_const_v<Float>
  PaddedSpan(PaddedSpan<Mutable> row) : PaddedSpan(row.data(), row.size()) {}

 private:
  friend class Matrix;

  PaddedSpan(Float* values, std::size_t size) : std::span<Float>(values, size) {}
};

/// A whole Vector, or a whole row of a Matrix.
using Row = PaddedSpan<float>;
using ConstRow = PaddedSpan<const float>;

/// Floats in rows that are aligned and padded as a Vector is. eigen.hpp can view a Matrix as an Eigen matrix.
class Matrix {
 public:
  Matrix() = default;
  Matrix(int rows, int columns)
      : rows_(rows), columns_(columns), values_(static_cast<std::size_t>(rows) * round_up_to_blocks(columns)) {}

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int stride() const { return round_up_to_blocks(columns_); }
  [[nodiscard]] std::size_t bytes() const { return values_.size() * sizeof(float); }

  float* data() { return values_.data(); }
  [[nodiscard]] const float* data() const { return values_.data(); }

  /// All the rows and their padding, as one long row.
  Row with_padding() { return {data(), values_.size()}; }
  [[nodiscard]] ConstRow with_padding() const { return {data(), values_.size()}; }

  /// One row. Its size does not count the padding.
  Row row(int index) { return {data() + offset(index), static_cast<std::size_t>(columns_)}; }
  [[nodiscard]] ConstRow row(int index) const { return {data() + offset(index), static_cast<std::size_t>(columns_)}; }

  float& operator[](int row, int column) { return values_[offset(row) + column]; }
  float operator[](int row, int column) const { return values_[offset(row) + column]; }

  bool operator==(const Matrix&) const = default;

 private:
  [[nodiscard]] std::size_t offset(int row) const { return static_cast<std::size_t>(row) * stride(); }

  int rows_ = 0;
  int columns_ = 0;
  std::vector<float, BlockAllocator<float>> values_;
};

}  // namespace lateral::numerics

/// Like any span, a PaddedSpan does not own its values, so its iterators may outlive it.
template <typename Float>
inline constexpr bool std::ranges::enable_borrowed_range<lateral::numerics::PaddedSpan<Float>> = true;
