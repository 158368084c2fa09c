#include "ui/parts/slider_scale.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace lateral::ui {

SliderScale::SliderScale(const Domain& domain) {
  if (const auto* integers = std::get_if<IntegerRange>(&domain)) {
    range_ = {static_cast<double>(integers->low), static_cast<double>(integers->high), integers->logarithmic};
    is_integer_ = true;
  } else {
    range_ = std::get<RealRange>(domain);
  }
  constexpr float end_zone = 0.05F;
  scale_low_ = range_.low;
  if (range_.logarithmic && range_.low == 0) {
    scale_low_ = is_integer_ ? 1 : range_.high / 1e4;
    start_ = end_zone;
  }
  if (range_.or_infinite) end_ = 1 - end_zone;
}

float SliderScale::fraction_of(double value) const {
  if (std::isinf(value)) return 1;
  if (value < scale_low_) return 0;
  const double fraction = range_.logarithmic ? std::log(value / scale_low_) / std::log(range_.high / scale_low_)
                                             : (value - scale_low_) / (range_.high - scale_low_);
  return std::lerp(start_, end_, static_cast<float>(fraction));
}

double SliderScale::value_at(float fraction) const {
  if (fraction <= start_ / 2) return range_.low;
  if (fraction >= (1 + end_) / 2) return range_.or_infinite ? INFINITY : range_.high;
  const double along = std::clamp((fraction - start_) / (end_ - start_), 0.0F, 1.0F);
  const double value = range_.logarithmic ? scale_low_ * std::pow(range_.high / scale_low_, along)
                                          : std::lerp(scale_low_, range_.high, along);
  return std::clamp(rounded(value), range_.low, range_.high);
}

double SliderScale::rounded(double value) const {
  const double scale = range_.logarithmic ? value / 10 : (range_.high - range_.low) / 25;
  const double step = std::max(std::pow(10.0, std::floor(std::log10(scale))), is_integer_ ? 1.0 : 0.0);
  // Going through text gives exactly the number that a link's "0.3" is read as. Adding 0 turns −0 into 0.
  return *text::to_number(text::format("{:.10g}", std::round(value / step) * step)) + 0.0;
}

double SliderScale::next(double value, int direction) const {
  constexpr int notches = 50;
  for (int notch = 1; notch <= notches; ++notch) {
    const double found = value_at(fraction_of(value) + static_cast<float>(direction * notch) / notches);
    if (direction > 0 ? found > value : found < value) return found;
  }
  return value;
}

}  // namespace lateral::ui
