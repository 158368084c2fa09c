#include "figure/axes.hpp"

#include <cmath>

#include "base/text.hpp"

namespace lateral::figure {
namespace {

std::string with_true_minus(const std::string& text) {
  return text.starts_with('-') ? "−" + text.substr(1) : text;
}

std::string power_of_ten(int exponent) {
  constexpr std::array digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string written = "10";
  for (const char digit : std::to_string(exponent)) written += digit == '-' ? "⁻" : digits[digit - '0'];
  return written;
}

/// Formats a tick's value. `largest` is the axis's largest magnitude, so that all its ticks use the same suffix.
std::string tick_label(double value, double largest) {
  if (value == 0) return "0";
  if (largest >= 1e6 && largest < 1e10) return with_true_minus(text::format("{:g}M", value / 1e6));
  if (largest >= 1e4 && largest < 1e6) return with_true_minus(text::format("{:g}k", value / 1e3));
  return with_true_minus(text::format("{:g}", value));
}

/// Returns ticks whose step is 1, 2 or 5 times a power of ten.
std::vector<Axis::Tick> even_ticks(double low, double high, float target_count, bool integers_only) {
  const double rough_step = std::max((high - low) / target_count, integers_only ? 1.0 : 0.0);
  const double decade = std::pow(10.0, std::floor(std::log10(rough_step)));
  double step = decade;
  for (const auto& [threshold, factor] : {std::pair{1.4, 2}, {3.2, 5}, {7.1, 10}}) {
    if (rough_step / decade > threshold) step = decade * factor;
  }
  std::vector<Axis::Tick> result;
  const auto decimals = static_cast<int>(std::ceil(-std::log10(step) - 1e-6));
  const double first = std::ceil(low / step - 1e-4);
  for (int i = 0; (first + i) * step <= high + 1e-4 * step; ++i) {
    const double value = (first + i) * step;
    const bool decimal = decimals > 0 && decimals <= 5 && value != 0;
    result.push_back({static_cast<float>(value), decimal ? with_true_minus(text::format("{:.{}f}", value, decimals))
                                                         : tick_label(value, std::max(-low, high))});
  }
  return result;
}

/// Returns the multiples of each power of ten that get a tick.
std::vector<int> tick_factors(double decades, float target_count) {
  if (decades * 2.4 <= target_count || decades < 1.2) return {1, 2, 5};
  if (decades * 1.6 <= target_count) return {1, 3};
  return {1};
}

std::vector<Axis::Tick> logarithmic_ticks(double low, double high, float target_count) {
  const double decades = std::log10(high / low);
  const int stride = std::max(1, static_cast<int>(std::ceil(decades / (target_count + 1))));
  const std::vector<int> factors = tick_factors(decades, target_count);
  const bool as_powers = low < 2e-5 || high > 1e9;
  std::vector<Axis::Tick> result;
  for (auto exponent = static_cast<int>(std::floor(std::log10(low))); exponent <= std::log10(high) + 1e-4; ++exponent) {
    for (const int factor : factors) {
      const double value = factor * std::pow(10.0, exponent);
      if (exponent % stride != 0 || value < low * 0.9999 || value > high * 1.0001) continue;
      const std::string times = factor == 1 ? "" : text::format("{}×", factor);
      result.push_back(
          {static_cast<float>(value), as_powers ? times + power_of_ten(exponent) : tick_label(value, value)});
    }
  }
  return result;
}

}  // namespace

float fraction_along(const Axis& axis, float value) {
  if (axis.from == axis.to) return std::isfinite(value) ? 0.5F : value;
  if (axis.logarithmic) return std::log(value / axis.from) / std::log(axis.to / axis.from);
  return (value - axis.from) / (axis.to - axis.from);
}

float value_at(const Axis& axis, float fraction) {
  return axis.logarithmic ? axis.from * std::pow(axis.to / axis.from, fraction)
                          : std::lerp(axis.from, axis.to, fraction);
}

std::vector<Axis::Tick> ticks(const Axis& axis, float target_count) {
  if (!axis.ticks.empty()) return axis.ticks;
  const auto [low, high] = std::minmax(axis.from, axis.to);
  if (!std::isfinite(axis.to - axis.from)) return {};
  if (low == high) return {{low, number(low)}};
  target_count = std::clamp(target_count, 2.0F, 8.0F);
  if (axis.logarithmic && low > 0) {
    auto result = logarithmic_ticks(low, high, target_count);
    if (result.size() >= 2) return result;
  }
  auto result = even_ticks(low, high, target_count, axis.integer_ticks);
  return result.size() >= 2 ? result : even_ticks(low, high, 2 * target_count, axis.integer_ticks);
}

std::string number(float value) {
  return std::isnan(value) ? "none" : text::readable(value);
}

Point PlotFrame::pixel(Point value) const {
  // Far outside the axes a line only needs its direction, and huge coordinates upset rasterisers.
  const auto clamped = [](float fraction) {
    return std::isfinite(fraction) ? std::clamp(fraction, -50.0F, 50.0F) : NAN;
  };
  return {area.left + area.width() * clamped(fraction_along(x, value.x)),
          area.bottom - area.height() * clamped(fraction_along(y, value.y))};
}

Point PlotFrame::value(Point pixel) const {
  return {value_at(x, std::clamp((pixel.x - area.left) / area.width(), 0.0F, 1.0F)),
          value_at(y, std::clamp((area.bottom - pixel.y) / area.height(), 0.0F, 1.0F))};
}

}  // namespace lateral::figure
