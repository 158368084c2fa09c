#include "experts/learning/nearest.hpp"

#define HWY_TARGET_INCLUDE "experts/learning/nearest.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::experts::HWY_NAMESPACE {

using namespace numerics::HWY_NAMESPACE;

void squared_distances_simd(const Matrix& codes, std::span<const float> point, Vector& distances) {
  for (int at = 0; at < codes.columns(); at += lanes) {
    Lanes sum = broadcast(0);
    for (int row = 0; row < codes.rows(); ++row) {
      const Lanes difference = load(codes.row(row).data() + at) - broadcast(point[row]);
      sum = sum + difference * difference;
    }
    store(sum, distances.data() + at);
  }
}

int index_of_minimum_simd(const Vector& values) {
  const int count = values.size();
  Lanes lowest = broadcast(infinity);
  for (int at = 0; at < count; at += lanes) {
    lowest = lane_min(lowest, hn::IfThenElse(hn::FirstN(tag, count - at), load(values.data() + at), lowest));
  }
  // Processors differ on the minimum of NaNs and of signed zeros. But `lowest` holds no NaN, and the search below
  // treats both zeros alike.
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

void squared_distances(const Matrix& codes, std::span<const float> point, Vector& distances) {
  LATERAL_KERNEL(squared_distances_simd)(codes, point, distances);
}

int index_of_minimum(const Vector& values) {
  return LATERAL_KERNEL(index_of_minimum_simd)(values);
}

}  // namespace lateral::experts
#endif
