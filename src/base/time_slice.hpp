#pragma once

#include "base/clock.hpp"

namespace lateral {

/// Tells a task when to pause: `if (slice.over()) co_yield pause_point;`.
class TimeSlice {
 public:
  /// Returns true when the current slice of one millisecond has ended. The next call starts a new slice, so time spent
  /// paused is not counted.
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
