#include "experts/learning/nearest.hpp"

#define HWY_TARGET_INCLUDE "experts/learning/nearest.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::experts::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;

void measure_all(const Matrix& codes, std::span<const float> point, Vector& squares) {
  for (int at = 0; at < codes.columns(); at += lanes) {
    Lanes sum = all(0);
    for (int row = 0; row < codes.rows(); ++row) {
      const Lanes gap = load(codes.row(row).data() + at) - all(point[row]);
      sum = sum + gap * gap;
    }
    store(sum, squares.data() + at);
  }
}

int least_of_all(const Vector& values) {
  const int count = values.size();
  Lanes lowest = all(infinity);
  for (int at = 0; at < count; at += lanes) {
    lowest = lesser(lowest, hn::IfThenElse(hn::FirstN(tag, count - at), load(values.data() + at), lowest));
  }
  // No NaN gets this far, and a zero's sign makes no difference to the search, so every processor agrees.
  lowest = hn::MinOfLanes(tag, lowest);
  for (int at = 0; at < count; at += lanes) {
    const auto found = static_cast<int>(hn::FindFirstTrue(tag, load(values.data() + at) == lowest));
    if (found >= 0 && at + found < count) return at + found;
  }
  return 0;
}

}  // namespace lateral::experts::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::experts {

void measure_distances(const Matrix& codes, std::span<const float> point, Vector& squares) {
  LATERAL_KERNEL(measure_all)(codes, point, squares);
}

int least(const Vector& values) {
  return LATERAL_KERNEL(least_of_all)(values);
}

}  // namespace lateral::experts
#endif
