#pragma once

#include "base/clock.hpp"

namespace lateral {

/// Tells a task when to pause: `if (slice.over()) co_yield pause_point;`.
class TimeSlice {
 public:
  /// Returns true about once a millisecond. The next slice starts at the call after that, so time spent paused is not
  /// counted.
  bool over() {
    const double time = now();
    if (paused_) end_ = time + length;
    paused_ = time > end_;
    return paused_;
  }

 private:
  static constexpr double length = 1e-3;
  double end_ = now() + length;
  bool paused_ = false;
};

}  // namespace lateral
