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

/// `largest` picks one unit for the whole axis.
std::string tick_label(double value, double largest) {
  if (value == 0) return "0";
  if (largest >= 1e6 && largest < 1e10) return with_true_minus(text::format("{:g}M", value / 1e6));
  if (largest >= 1e4 && largest < 1e6) return with_true_minus(text::format("{:g}k", value / 1e3));
  return with_true_minus(text::format("{:g}", value));
}

std::vector<Axis::Tick> even_ticks(double low, double high, float wanted, bool whole) {
  const double rough = std::max((high - low) / wanted, whole ? 1.0 : 0.0);
  const double decade = std::pow(10.0, std::floor(std::log10(rough)));
  double step = decade;
  for (const auto& [above, factor] : {std::pair{1.4, 2}, {3.2, 5}, {7.1, 10}}) {
    if (rough / decade > above) step = decade * factor;
  }
  std::vector<Axis::Tick> found;
  const auto decimals = static_cast<int>(std::ceil(-std::log10(step) - 1e-6));
  const double first = std::ceil(low / step - 1e-4);
  for (int i = 0; (first + i) * step <= high + 1e-4 * step; ++i) {
    const double value = (first + i) * step;
    const bool decimal = decimals > 0 && decimals <= 5 && value != 0;
    found.push_back({static_cast<float>(value), decimal ? with_true_minus(text::format("{:.{}f}", value, decimals))
                                                        : tick_label(value, std::max(-low, high))});
  }
  return found;
}

/// The multiples of each power of ten that get a tick, when about `wanted` ticks fit on the axis.
std::vector<int> tick_factors(double decades, float wanted) {
  if (decades * 2.4 <= wanted || decades < 1.2) return {1, 2, 5};
  if (decades * 1.6 <= wanted) return {1, 3};
  return {1};
}

std::vector<Axis::Tick> logarithmic_ticks(double low, double high, float wanted) {
  const double decades = std::log10(high / low);
  const int stride = std::max(1, static_cast<int>(std::ceil(decades / (wanted + 1))));
  const std::vector<int> factors = tick_factors(decades, wanted);
  const bool as_powers = low < 2e-5 || high > 1e9;
  std::vector<Axis::Tick> found;
  for (auto exponent = static_cast<int>(std::floor(std::log10(low))); exponent <= std::log10(high) + 1e-4; ++exponent) {
    for (const int factor : factors) {
      const double value = factor * std::pow(10.0, exponent);
      if (exponent % stride != 0 || value < low * 0.9999 || value > high * 1.0001) continue;
      const std::string times = factor == 1 ? "" : text::format("{}×", factor);
      found.push_back(
          {static_cast<float>(value), as_powers ? times + power_of_ten(exponent) : tick_label(value, value)});
    }
  }
  return found;
}

}  // namespace

float share_of(const Axis& axis, float value) {
  if (axis.from == axis.to) return std::isfinite(value) ? 0.5F : value;
  if (axis.logarithmic) return std::log(value / axis.from) / std::log(axis.to / axis.from);
  return (value - axis.from) / (axis.to - axis.from);
}

float value_at(const Axis& axis, float share) {
  return axis.logarithmic ? axis.from * std::pow(axis.to / axis.from, share) : std::lerp(axis.from, axis.to, share);
}

std::vector<Axis::Tick> ticks(const Axis& axis, float wanted) {
  if (!axis.ticks.empty()) return axis.ticks;
  const auto [low, high] = std::minmax(axis.from, axis.to);
  if (!std::isfinite(axis.to - axis.from)) return {};
  if (low == high) return {{low, number(low)}};
  wanted = std::clamp(wanted, 2.0F, 8.0F);
  if (axis.logarithmic && low > 0) {
    auto found = logarithmic_ticks(low, high, wanted);
    if (found.size() >= 2) return found;
  }
  auto found = even_ticks(low, high, wanted, axis.whole);
  return found.size() >= 2 ? found : even_ticks(low, high, 2 * wanted, axis.whole);
}

std::string number(float value) {
  return std::isnan(value) ? "none" : text::readable(value);
}

Point Frame::pixel(Point value) const {
  // Far outside the axes a line only needs its direction, and huge coordinates upset rasterisers.
  const auto near = [](float share) { return std::isfinite(share) ? std::clamp(share, -50.0F, 50.0F) : NAN; };
  return {area.left + area.width() * near(share_of(x, value.x)),
          area.bottom - area.height() * near(share_of(y, value.y))};
}

Point Frame::value(Point pixel) const {
  return {value_at(x, std::clamp((pixel.x - area.left) / area.width(), 0.0F, 1.0F)),
          value_at(y, std::clamp((area.bottom - pixel.y) / area.height(), 0.0F, 1.0F))};
}

}  // namespace lateral::figure
