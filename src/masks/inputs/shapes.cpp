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
  return hn::IfThenElseZero(square < all(18), exp(hn::Neg(lesser(square, all(18)))));
}

/// The coordinates from `first` on, less `origin`.
HWY_INLINE Lanes offsets(int first, float origin) {
  return hn::Iota(tag, 0) + all(static_cast<float>(first)) - all(origin);
}

/// Stores part of a row. What spills over its end is painted over by the next row; only the padding must be spared.
HWY_INLINE void paint(Lanes values, float* pixels, int at, int size) {
  if (at + lanes <= size) {
    store(values, pixels + at);
  } else {
    hn::StoreN(values, tag, pixels + at, size - at);
  }
}

void paint_spot(Brush brush, Point centre, float* pixels) {
  const int side = brush.side;
  std::array<float, longest_side> across;
  std::array<float, longest_side> down;
  const Lanes sharpness = all(1 / brush.width);
  for (int at = 0; at < side; at += lanes) {
    store(bell(offsets(at, centre.x) * sharpness), &across[at]);
    store(bell(offsets(at, centre.y) * sharpness), &down[at]);
  }
  for (int row = 0; row < side; ++row) {
    for (int at = 0; at < side; at += lanes)
      paint(all(down[row]) * load(&across[at]), pixels, row * side + at, side * side);
  }
}

void paint_straight(Brush brush, Point through, float angle, bool edge, float* pixels) {
  const int side = brush.side;
  const Lanes across = sin(all(angle)) / all(brush.width);
  const Lanes down = cos(all(angle)) / all(brush.width);
  for (int row = 0; row < side; ++row) {
    for (int at = 0; at < side; at += lanes) {
      const Lanes distance = offsets(at, through.x) * across + all(static_cast<float>(row) - through.y) * down;
      paint(edge ? tanh(distance) : bell(distance), pixels, row * side + at, side * side);
    }
  }
}

}  // namespace lateral::masks::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::masks {

void paint_spot(Brush brush, Point centre, numerics::Vector& pixels) {
  LATERAL_KERNEL(paint_spot)(brush, centre, pixels.data());
}

void paint_line(Brush brush, Point through, float angle, numerics::Vector& pixels) {
  LATERAL_KERNEL(paint_straight)(brush, through, angle, false, pixels.data());
}

void paint_edge(Brush brush, Point through, float angle, numerics::Vector& pixels) {
  LATERAL_KERNEL(paint_straight)(brush, through, angle, true, pixels.data());
}

}  // namespace lateral::masks
#endif
