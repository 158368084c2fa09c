#include "ui/parts/mosaic.hpp"

#include <cmath>

namespace lateral::ui {
namespace {

using figure::Point;
using figure::Rect;

/// The items divided into strips, which are either all rows or all columns. An item's length is relative to the others
/// in its strip, and a strip's thickness is relative to the other strips.
struct Arrangement {
  bool in_columns = false;
  std::vector<int> strip_of;
  std::vector<float> lengths;
  std::vector<float> thicknesses;
  float score = 0;
};

struct MosaicSearch {
  std::span<const MosaicItem> items;
  Point size;
  float gap = 0;

  [[nodiscard]] std::vector<Rect> rectangles(const Arrangement& arrangement) const {
    std::vector<float> strip_lengths(arrangement.thicknesses.size());
    for (std::size_t i = 0; i < items.size(); ++i) strip_lengths[arrangement.strip_of[i]] += arrangement.lengths[i];
    std::vector<float> edges{0};
    for (const float thickness : arrangement.thicknesses) edges.push_back(edges.back() + thickness);

    std::vector<Rect> found;
    std::vector<float> used(strip_lengths.size());
    const auto scaled = [&](float along, float across) {
      if (arrangement.in_columns) std::swap(along, across);
      return Point{std::round(along * (size.x + gap)), std::round(across * (size.y + gap))};
    };
    for (std::size_t i = 0; i < items.size(); ++i) {
      const int strip = arrangement.strip_of[i];
      const Point from = scaled(used[strip], edges[strip] / edges.back());
      used[strip] += arrangement.lengths[i] / strip_lengths[strip];
      const Point to = scaled(used[strip], edges[strip + 1] / edges.back());
      found.push_back({from.x, from.y, to.x - gap, to.y - gap});
    }
    return found;
  }

  /// The score is high if the items are large, fill their rectangles, and are not below a comfortable size. It sums
  /// logarithms, so that no item is made tiny to enlarge another.
  [[nodiscard]] float score(const Arrangement& arrangement) const {
    constexpr Point comfortable_size{250, 190};
    float sum = 0;
    for (std::size_t i = 0; const Rect rectangle : rectangles(arrangement)) {
      const MosaicItem& item = items[i++];
      const float size_factor = std::min(1.0F, rectangle.width() / comfortable_size.x) *
                                std::min(1.0F, rectangle.height() / comfortable_size.y);
      const float covered = item.coverage(rectangle.size());
      const float filled = covered / std::max(rectangle.width() * rectangle.height(), 1.0F);
      sum += item.weight * std::log(1 + covered * std::sqrt(filled) * std::pow(std::max(size_factor, 0.0F), 4.0F));
    }
    return sum;
  }

  /// Sizes the items by their weights. If bit i of `breaks` is set, a new strip starts after item i.
  [[nodiscard]] Arrangement arrange(unsigned breaks, bool in_columns) const {
    Arrangement result{.in_columns = in_columns, .thicknesses = {0}};
    for (std::size_t i = 0; i < items.size(); ++i) {
      result.strip_of.push_back(static_cast<int>(result.thicknesses.size()) - 1);
      result.lengths.push_back(items[i].weight);
      result.thicknesses.back() += items[i].weight;
      if ((breaks >> i & 1U) != 0) result.thicknesses.push_back(0);
    }
    result.score = score(result);
    return result;
  }

  /// Improves an arrangement by scaling each proportion up or down, in ever smaller steps.
  void refine(Arrangement& arrangement) const {
    const auto try_scaling = [&](float& proportion, float step) {
      for (const float factor : {step, 1 / step}) {
        proportion *= factor;
        if (const float new_score = score(arrangement); new_score > arrangement.score + 0.002F) {
          arrangement.score = new_score;
          return;
        }
        proportion /= factor;
      }
    };
    for (const float step : {1.3F, 1.15F, 1.06F}) {
      for (float& proportion : arrangement.thicknesses) try_scaling(proportion, step);
      for (float& proportion : arrangement.lengths) try_scaling(proportion, step);
    }
  }
};

}  // namespace

std::vector<Rect> mosaic(std::span<const MosaicItem> items, Point size, float gap) {
  if (items.empty()) return {};
  const MosaicSearch search{items, size, gap};
  std::vector<Arrangement> arrangements;
  for (unsigned breaks = 0; breaks < 1U << (items.size() - 1); ++breaks) {
    for (const bool in_columns : {false, true}) arrangements.push_back(search.arrange(breaks, in_columns));
  }
  // Only the most promising arrangements are refined.
  constexpr int candidate_count = 4;
  Arrangement best{.score = -1};
  for (int candidate = 0; candidate < candidate_count && !arrangements.empty(); ++candidate) {
    const auto next = std::ranges::max_element(arrangements, {}, &Arrangement::score);
    search.refine(*next);
    if (next->score > best.score) best = *next;
    arrangements.erase(next);
  }
  return search.rectangles(best);
}

}  // namespace lateral::ui
