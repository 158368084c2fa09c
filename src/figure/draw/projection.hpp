#pragma once

#include "figure/draw.hpp"

namespace lateral::figure {

/// A point in the box that holds a surface. Each coordinate runs from 0 to 1 along its axis.
struct BoxPoint {
  float x = 0;
  float y = 0;
  float z = 0;
};

/// A parallel projection of a surface's box, fitted to an area. The scale stays the same as the camera turns.
class Projection {
 public:
  Projection(Rect area, Camera camera);

  [[nodiscard]] Point pixel(BoxPoint point) const;

  /// Returns the corner of the floor that is nearest to the viewer.
  [[nodiscard]] BoxPoint near_corner() const { return {sin_turn_ > 0 ? 1.0F : 0.0F, cos_turn_ > 0 ? 0.0F : 1.0F, 0}; }

  /// Returns the brightness of a slope (dz/dx, dz/dy): below 1 darkens a colour, and above 1 lightens it. The lamp
  /// moves with the viewer.
  [[nodiscard]] float light(Point slope) const;

 private:
  /// Converts a point on the floor to the viewer's coordinates, in which x runs to the right and y away.
  [[nodiscard]] Point rotated(Point on_floor) const {
    return {on_floor.x * cos_turn_ + on_floor.y * sin_turn_, on_floor.y * cos_turn_ - on_floor.x * sin_turn_};
  }

  Point centre_;
  float sin_turn_;
  float cos_turn_;
  float sin_tilt_;
  float cos_tilt_;
  float height_;  ///< The height of the box, whose floor is 1 by 1.
  float scale_;
};

}  // namespace lateral::figure
