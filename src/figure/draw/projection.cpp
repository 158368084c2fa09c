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

Point Projection::pixel(Place place) const {
  const Point plan = turned({place.x - 0.5F, place.y - 0.5F});
  return centre_ + Point{plan.x, -plan.y * sin_tilt_ - (place.z - 0.5F) * height_ * cos_tilt_} * scale_;
}

float Projection::light(Point slope) const {
  const Point lean = turned(slope * -height_);
  const float size = std::sqrt(lean.x * lean.x + lean.y * lean.y + 1);
  // The lamp is high, to the left and behind the viewer.
  const float facing = std::max(0.0F, (-0.48F * lean.x - 0.42F * lean.y + 0.77F) / size);
  const float squared = facing * facing;
  return 0.66F + 0.44F * facing + 0.14F * squared * squared;
}

}  // namespace lateral::figure
