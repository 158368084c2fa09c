#pragma once

#include "figure/draw.hpp"

namespace lateral::figure {

/// A place in a surface's box: each coordinate runs from 0 to 1 along its axis.
struct Place {
  float x = 0;
  float y = 0;
  float z = 0;
};

/// A parallel projection of that box, fitted to an area. Its scale does not change as it turns.
class Projection {
 public:
  Projection(Rect area, Camera camera);

  [[nodiscard]] Point pixel(Place place) const;

  /// The corner of the floor that is nearest to the viewer.
  [[nodiscard]] Place near_corner() const { return {sin_turn_ > 0 ? 1.0F : 0.0F, cos_turn_ > 0 ? 0.0F : 1.0F, 0}; }

  /// How brightly a slope is lit, as in `lit`, given dz/dx and dz/dy. The lamp moves with the viewer.
  [[nodiscard]] float light(Point slope) const;

 private:
  /// To the viewer's right, and away from the viewer.
  [[nodiscard]] Point turned(Point plan) const {
    return {plan.x * cos_turn_ + plan.y * sin_turn_, plan.y * cos_turn_ - plan.x * sin_turn_};
  }

  Point centre_;
  float sin_turn_;
  float cos_turn_;
  float sin_tilt_;
  float cos_tilt_;
  float height_;  ///< Of the box, whose floor is 1 by 1.
  float scale_;
};

}  // namespace lateral::figure
