#pragma once

#include "settings/parameter.hpp"

namespace lateral::ui {

/// How a number's range lies along its slider. The values that it gives are round, so that links stay readable.
class SliderScale {
 public:
  /// The domain is Whole or Real.
  explicit SliderScale(const Domain& domain);

  [[nodiscard]] float share_of(double value) const;
  [[nodiscard]] double value_at(float share) const;

  /// The next value up (1) or down (−1), for the arrow keys.
  [[nodiscard]] double next(double value, int direction) const;

 private:
  [[nodiscard]] double rounded(double value) const;

  RealRange range_;
  bool whole_ = false;
  double first_ = 0;  ///< The least value on the scale proper, which a logarithmic one needs to be above 0.
  float start_ = 0;   ///< Left of this share lies 0, and right of the next infinity.
  float end_ = 1;
};

}  // namespace lateral::ui
