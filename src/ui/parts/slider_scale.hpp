#pragma once

#include "settings/parameter.hpp"

namespace lateral::ui {

/// Converts between a parameter's values and fractions of its slider's length. The values that it returns are round
/// numbers, so that links stay readable.
class SliderScale {
 public:
  /// The domain must be an IntegerRange or a RealRange.
  explicit SliderScale(const Domain& domain);

  [[nodiscard]] float fraction_of(double value) const;
  [[nodiscard]] double value_at(float fraction) const;

  /// The value that an arrow key moves to. `direction` is 1 for up, or −1 for down.
  [[nodiscard]] double next(double value, int direction) const;

 private:
  [[nodiscard]] double rounded(double value) const;

  RealRange range_;
  bool is_integer_ = false;
  double scale_low_ = 0;  ///< The value at `start_`. On a logarithmic scale it is above 0 even if the range is not.
  float start_ = 0;       ///< The fraction at which the scale begins. The zone to its left stands for 0.
  float end_ = 1;         ///< The fraction at which the scale ends. The zone to its right stands for infinity.
};

}  // namespace lateral::ui
