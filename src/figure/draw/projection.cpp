#include "figure/draw/projection.hpp"

#include <cmath>
#include <numbers>

namespace lateral::figure {
namespace {

constexpr float degree = std::numbers::pi_v<float> / 180;
constexpr float diagonal = std::numbers::sqrt2_v<float>;

}  // namespace

Projection::Projection(Rect area, Camera camera)
    : centre_(area.centre()),
      sin_turn_(std::sin(camera.turn * degree)),
      cos_turn_(std::cos(camera.turn * degree)),
      sin_tilt_(std::sin(std::clamp(camera.tilt, 0.0F, 90.0F) * degree)),
      cos_tilt_(std::sqrt(1 - sin_tilt_ * sin_tilt_)),
      height_(std::clamp(diagonal * area.height() / std::max(area.width(), 1.0F) - 0.62F, 0.5F, 1.55F)),
      scale_(std::min(area.width() / diagonal, area.height() / (diagonal * sin_tilt_ + height_ * cos_tilt_))) {}

Point Projection::pixel(BoxPoint point) const {
  const Point on_floor = rotated({point.x - 0.5F, point.y - 0.5F});
  return centre_ + Point{on_floor.x, -on_floor.y * sin_tilt_ - (point.z - 0.5F) * height_ * cos_tilt_} * scale_;
}

float Projection::light(Point slope) const {
  const Point normal = rotated(slope * -height_);
  const float normal_length = std::sqrt(normal.x * normal.x + normal.y * normal.y + 1);
  // The lamp is high, to the left and behind the viewer.
  const float facing = std::max(0.0F, (-0.48F * normal.x - 0.42F * normal.y + 0.77F) / normal_length);
  const float squared = facing * facing;
  return 0.66F + 0.44F * facing + 0.14F * squared * squared;
}

}  // namespace lateral::figure
