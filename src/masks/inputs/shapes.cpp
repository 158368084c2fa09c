#include "masks/inputs/shapes.hpp"

#include "masks/limits.hpp"

#define HWY_TARGET_INCLUDE "masks/inputs/shapes.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::masks::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;

/// exp(−d²), with its tail cut off so that no product of two is subnormal.
HWY_INLINE Lanes bell(Lanes distance) {
  const Lanes square = distance * distance;
  return hn::IfThenElseZero(square < all(18), exp(hn::Neg(square)));
}

/// The coordinates from `first` on, less `origin`.
HWY_INLINE Lanes offsets(int first, float origin) {
  return hn::Iota(tag, 0) + all(static_cast<float>(first)) - all(origin);
}

/// Stores `values(row)` in every row from one column on. Columns must be painted from right to left: what spills over
/// the end of a row is then painted over, and only the padding must be spared.
HWY_INLINE void paint_columns(float* pixels, int side, int column, const auto& values) {
  const int size = side * side;
  int row = 0;
  int at = column;
  for (; row < side && at + lanes <= size; ++row, at += side) store(values(row), pixels + at);
  for (; row < side; ++row, at += side) hn::StoreN(values(row), tag, pixels + at, size - at);
}

HWY_INLINE int last_columns(int side) {
  return (side - 1) / lanes * lanes;
}

void paint_spots(Brush brush, const Point* centres, std::span<numerics::Vector> pictures) {
  struct Profiles {
    alignas(64) std::array<float, longest_side> across;
    alignas(64) std::array<float, longest_side> down;
  };
  std::array<Profiles, batch_size> spots;
  const Lanes sharpness = all(1 / brush.width);
  for (int at = 0; at < brush.side; at += lanes) {
    for (std::size_t item = 0; item < pictures.size(); ++item) {
      store(bell(offsets(at, centres[item].x) * sharpness), &spots[item].across[at]);
      store(bell(offsets(at, centres[item].y) * sharpness), &spots[item].down[at]);
    }
  }
  for (std::size_t item = 0; item < pictures.size(); ++item) {
    for (int at = last_columns(brush.side); at >= 0; at -= lanes) {
      const Lanes across = load(&spots[item].across[at]);
      paint_columns(pictures[item].data(), brush.side, at,
                    [&](int row) HWY_ATTR { return all(spots[item].down[row]) * across; });
    }
  }
}

void paint_straight(Brush brush, Point through, float angle, bool edge, float* pixels) {
  const Lanes across = sin(all(angle)) / all(brush.width);
  const Lanes down = cos(all(angle)) / all(brush.width);
  for (int at = last_columns(brush.side); at >= 0; at -= lanes) {
    paint_columns(pixels, brush.side, at, [&](int row) HWY_ATTR {
      const Lanes distance = offsets(at, through.x) * across + all(static_cast<float>(row) - through.y) * down;
      return edge ? tanh(distance) : bell(distance);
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
  LATERAL_KERNEL(paint_straight)(brush, through, angle, false, pixels.data());
}

void paint_edge(Brush brush, Point through, float angle, numerics::Vector& pixels) {
  LATERAL_KERNEL(paint_straight)(brush, through, angle, true, pixels.data());
}

}  // namespace lateral::masks
#endif
