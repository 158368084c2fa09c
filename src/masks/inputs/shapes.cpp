#include "masks/inputs/shapes.hpp"

#include "masks/limits.hpp"

#define HWY_TARGET_INCLUDE "masks/inputs/shapes.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::masks::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;

/// Returns exp(−d²), or zero beyond the cutoff.
HWY_INLINE Lanes gaussian(Lanes distance) {
  const Lanes square = distance * distance;
  return hn::IfThenElseZero(square < broadcast(gaussian_cutoff), exp(hn::Neg(square)));
}

/// Returns consecutive coordinates, starting at `first`, relative to `origin`.
HWY_INLINE Lanes offsets(int first, float origin) {
  return hn::Iota(tag, 0) + broadcast(static_cast<float>(first)) - broadcast(origin);
}

/// Stores the vector `values(row)` in every row, starting at `column`. A vector may run past the end of a row into the
/// next row, so callers must paint from right to left, which overwrites those pixels later. The padding after the last
/// row is never written.
HWY_INLINE void paint_columns(float* pixels, int side, int column, const auto& values) {
  const int size = side * side;
  int row = 0;
  int at = column;
  for (; row < side && at + lanes <= size; ++row, at += side) store(values(row), pixels + at);
  for (; row < side; ++row, at += side) hn::StoreN(values(row), tag, pixels + at, size - at);
}

/// Returns the column at which the rightmost vector of a row starts.
HWY_INLINE int last_vector_column(int side) {
  return (side - 1) / lanes * lanes;
}

void paint_spots(Brush brush, const Point* centres, std::span<numerics::Vector> pictures) {
  // A Gaussian spot is the product of a horizontal and a vertical profile.
  struct Profiles {
    alignas(64) std::array<float, max_side> across;
    alignas(64) std::array<float, max_side> down;
  };
  std::array<Profiles, batch_size> spots;
  const Lanes inverse_width = broadcast(1 / brush.width);
  for (int at = 0; at < brush.side; at += lanes) {
    for (std::size_t item = 0; item < pictures.size(); ++item) {
      store(gaussian(offsets(at, centres[item].x) * inverse_width), &spots[item].across[at]);
      store(gaussian(offsets(at, centres[item].y) * inverse_width), &spots[item].down[at]);
    }
  }
  for (std::size_t item = 0; item < pictures.size(); ++item) {
    for (int at = last_vector_column(brush.side); at >= 0; at -= lanes) {
      const Lanes across = load(&spots[item].across[at]);
      paint_columns(pictures[item].data(), brush.side, at,
                    [&](int row) HWY_ATTR { return broadcast(spots[item].down[row]) * across; });
    }
  }
}

void paint_line_or_edge(Brush brush, Point through, float angle, bool is_edge, float* pixels) {
  const Lanes across = sin(broadcast(angle)) / broadcast(brush.width);
  const Lanes down = cos(broadcast(angle)) / broadcast(brush.width);
  for (int at = last_vector_column(brush.side); at >= 0; at -= lanes) {
    paint_columns(pixels, brush.side, at, [&](int row) HWY_ATTR {
      const Lanes distance = offsets(at, through.x) * across + broadcast(static_cast<float>(row) - through.y) * down;
      return is_edge ? tanh(distance) : gaussian(distance);
    });
  }
}

}  // namespace lateral::masks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::masks {

void paint_spots(Brush brush, const Point* centres, std::span<numerics::Vector> pictures) {
  LATERAL_KERNEL(paint_spots)(brush, centres, pictures);
}

void paint_line(Brush brush, Point through, float angle, numerics::Vector& pixels) {
  LATERAL_KERNEL(paint_line_or_edge)(brush, through, angle, false, pixels.data());
}

void paint_edge(Brush brush, Point through, float angle, numerics::Vector& pixels) {
  LATERAL_KERNEL(paint_line_or_edge)(brush, through, angle, true, pixels.data());
}

}  // namespace lateral::masks
#endif
