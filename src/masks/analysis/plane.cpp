#include "masks/analysis/plane.hpp"

#include <cmath>

#include "base/time_slice.hpp"
#include "numerics/principal.hpp"

namespace lateral::masks {

namespace {

void add_scaled(Network& to, float factor, const Network& from) {
  numerics::add_scaled(to.masks.with_padding(), factor, from.masks.with_padding());
  numerics::add_scaled(to.lateral.with_padding(), factor, from.lateral.with_padding());
  numerics::add_scaled(to.thresholds, factor, from.thresholds);
}

float dot(const Network& a, const Network& b) {
  return numerics::dot(a.masks.with_padding(), b.masks.with_padding()) +
         numerics::dot(a.lateral.with_padding(), b.lateral.with_padding()) + numerics::dot(a.thresholds, b.thresholds);
}

}  // namespace

// The directions are the principal components of the earlier weights about the present ones, found from their few
// inner products with each other.
Task<Plane> Plane::of(const Model& model) {
  Plane plane;
  plane.origin_ = model.learner().net;
  const std::vector<Model::Snapshot> moments = model.path();
  const int count = static_cast<int>(moments.size());
  std::vector<Network> offsets;
  Matrix products(count, count);
  TimeSlice slice;
  for (int i = 0; i < count; ++i) {
    offsets.push_back(moments[i].learner->net);
    add_scaled(offsets[i], -1, plane.origin_);
    for (int j = 0; j <= i; ++j) products(i, j) = products(j, i) = dot(offsets[i], offsets[j]);
    if (slice.over()) co_yield pause_point;
  }
  const auto [squares, shares] = co_await numerics::leading_eigensystem(products, 2);

  plane.directions_.fill(offsets.back());
  for (int axis = 0; axis < std::min(2, count) && squares[axis] > 1e-6 * squares[0]; ++axis) {
    // The start is put on the negative side, so that the picture does not flip as the run goes on.
    const auto factor = static_cast<float>((shares(axis, 0) > 0 ? -1 : 1) / std::sqrt(squares[axis]));
    for (int i = 0; i < count; ++i) add_scaled(plane.directions_[axis], factor * shares(axis, i), offsets[i]);
    co_yield pause_point;
  }
  for (const Network& offset : offsets) {
    plane.path_.push_back({dot(offset, plane.directions_[0]), dot(offset, plane.directions_[1])});
    if (slice.over()) co_yield pause_point;
  }
  co_return plane;
}

void Plane::place(Point point, Network& net) const {
  net = origin_;
  add_scaled(net, point.x, directions_[0]);
  add_scaled(net, point.y, directions_[1]);
}

}  // namespace lateral::masks
