#include "ui/parts/mosaic.hpp"

#include <cmath>

namespace lateral::ui {
namespace {

using figure::Point;
using figure::Rect;

/// Strips of pieces. A piece's length along its strip, and a strip's thickness, are relative to their fellows'.
struct Plan {
  bool in_columns = false;
  std::vector<int> strip_of;
  std::vector<float> lengths;
  std::vector<float> thicknesses;
  float merit = 0;
};

struct Room {
  std::span<const Piece> pieces;
  Point size;
  float gap = 0;

  [[nodiscard]] std::vector<Rect> places(const Plan& plan) const {
    std::vector<float> strip_lengths(plan.thicknesses.size());
    for (std::size_t i = 0; i < pieces.size(); ++i) strip_lengths[plan.strip_of[i]] += plan.lengths[i];
    std::vector<float> edges{0};
    for (const float thickness : plan.thicknesses) edges.push_back(edges.back() + thickness);

    std::vector<Rect> found;
    std::vector<float> used(strip_lengths.size());
    const auto scaled = [&](float along, float across) {
      if (plan.in_columns) std::swap(along, across);
      return Point{std::round(along * (size.x + gap)), std::round(across * (size.y + gap))};
    };
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const int strip = plan.strip_of[i];
      const Point from = scaled(used[strip], edges[strip] / edges.back());
      used[strip] += plan.lengths[i] / strip_lengths[strip];
      const Point to = scaled(used[strip], edges[strip + 1] / edges.back());
      found.push_back({from.x, from.y, to.x - gap, to.y - gap});
    }
    return found;
  }

  /// Large, well filled and not cramped. By logarithms, so that no piece is starved to feed another.
  [[nodiscard]] float merit(const Plan& plan) const {
    float sum = 0;
    for (std::size_t i = 0; const Rect place : places(plan)) {
      const Piece& piece = pieces[i++];
      const float cramped = std::min(1.0F, place.width() / 250) * std::min(1.0F, place.height() / 190);
      const float covered = piece.coverage(place.size());
      const float filled = covered / std::max(place.width() * place.height(), 1.0F);
      sum += piece.weight * std::log(1 + covered * std::sqrt(filled) * std::pow(std::max(cramped, 0.0F), 4.0F));
    }
    return sum;
  }

  /// Bit i of `breaks` starts a new strip after piece i.
  [[nodiscard]] Plan plan(unsigned breaks, bool in_columns) const {
    Plan made{.in_columns = in_columns, .thicknesses = {0}};
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      made.strip_of.push_back(static_cast<int>(made.thicknesses.size()) - 1);
      made.lengths.push_back(pieces[i].weight);
      made.thicknesses.back() += pieces[i].weight;
      if ((breaks >> i & 1U) != 0) made.thicknesses.push_back(0);
    }
    made.merit = merit(made);
    return made;
  }

  void refine(Plan& plan) const {
    const auto nudge = [&](float& share, float step) {
      for (const float factor : {step, 1 / step}) {
        share *= factor;
        if (const float tried = merit(plan); tried > plan.merit + 0.002F) {
          plan.merit = tried;
          return;
        }
        share /= factor;
      }
    };
    for (const float step : {1.3F, 1.15F, 1.06F}) {
      for (float& share : plan.thicknesses) nudge(share, step);
      for (float& share : plan.lengths) nudge(share, step);
    }
  }
};

}  // namespace

std::vector<Rect> mosaic(std::span<const Piece> pieces, Point size, float gap) {
  if (pieces.empty()) return {};
  const Room room{pieces, size, gap};
  std::vector<Plan> plans;
  for (unsigned breaks = 0; breaks < 1U << (pieces.size() - 1); ++breaks) {
    for (const bool in_columns : {false, true}) plans.push_back(room.plan(breaks, in_columns));
  }
  Plan best{.merit = -1};
  for (int finalist = 0; finalist < 4 && !plans.empty(); ++finalist) {
    const auto next = std::ranges::max_element(plans, {}, &Plan::merit);
    room.refine(*next);
    if (next->merit > best.merit) best = *next;
    plans.erase(next);
  }
  return room.places(best);
}

}  // namespace lateral::ui
