#include "ui/parts/slider_scale.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace lateral::ui {

SliderScale::SliderScale(const Domain& domain) {
  if (const auto* whole = std::get_if<IntegerRange>(&domain)) {
    range_ = {static_cast<double>(whole->low), static_cast<double>(whole->high), whole->logarithmic};
    whole_ = true;
  } else {
    range_ = std::get<RealRange>(domain);
  }
  constexpr float end_zone = 0.05F;
  first_ = range_.low;
  if (range_.logarithmic && range_.low == 0) {
    first_ = whole_ ? 1 : range_.high / 1e4;
    start_ = end_zone;
  }
  if (range_.or_infinite) end_ = 1 - end_zone;
}

float SliderScale::share_of(double value) const {
  if (std::isinf(value)) return 1;
  if (value < first_) return 0;
  const double share = range_.logarithmic ? std::log(value / first_) / std::log(range_.high / first_)
                                          : (value - first_) / (range_.high - first_);
  return std::lerp(start_, end_, static_cast<float>(share));
}

double SliderScale::value_at(float share) const {
  if (share <= start_ / 2) return range_.low;
  if (share >= (1 + end_) / 2) return range_.or_infinite ? INFINITY : range_.high;
  const double along = std::clamp((share - start_) / (end_ - start_), 0.0F, 1.0F);
  const double value =
      range_.logarithmic ? first_ * std::pow(range_.high / first_, along) : std::lerp(first_, range_.high, along);
  return std::clamp(rounded(value), range_.low, range_.high);
}

double SliderScale::rounded(double value) const {
  const double scale = range_.logarithmic ? value / 10 : (range_.high - range_.low) / 25;
  const double step = std::max(std::pow(10.0, std::floor(std::log10(scale))), whole_ ? 1.0 : 0.0);
  // Through text, so that 0.3 is the number that "0.3" spells. Adding 0 turns −0 into 0.
  return *text::to_number(text::format("{:.10g}", std::round(value / step) * step)) + 0.0;
}

double SliderScale::next(double value, int direction) const {
  constexpr int notches = 50;
  for (int notch = 1; notch <= notches; ++notch) {
    const double found = value_at(share_of(value) + static_cast<float>(direction * notch) / notches);
    if (direction > 0 ? found > value : found < value) return found;
  }
  return value;
}

}  // namespace lateral::ui
