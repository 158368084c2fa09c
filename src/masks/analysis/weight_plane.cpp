#include "masks/analysis/weight_plane.hpp"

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

// The directions are the principal components of the earlier weights, relative to the present weights. They come from
// the matrix of inner products between those offsets, which is far smaller than their covariance matrix.
Task<WeightPlane> WeightPlane::fit(const Model& model) {
  WeightPlane plane;
  plane.origin_ = model.learner().net;
  const std::vector<Model::TrajectoryPoint> trajectory = model.trajectory();
  const int count = static_cast<int>(trajectory.size());
  std::vector<Network> offsets;
  Matrix inner_products(count, count);
  TimeSlice slice;
  for (int i = 0; i < count; ++i) {
    offsets.push_back(trajectory[i].learner->net);
    add_scaled(offsets[i], -1, plane.origin_);
    for (int j = 0; j <= i; ++j) inner_products[i, j] = inner_products[j, i] = dot(offsets[i], offsets[j]);
    if (slice.over()) co_yield pause_point;
  }
  const auto [eigenvalues, eigenvectors] = co_await numerics::leading_eigensystem(inner_products, 2);

  // The last offset is that of the present weights from themselves, so this sets both directions to zero.
  plane.directions_.fill(offsets.back());
  for (int axis = 0; axis < std::min(2, count) && eigenvalues[axis] > 1e-6 * eigenvalues[0]; ++axis) {
    // The sign puts the start of the run on the negative side, so that the figure does not flip as the run goes on.
    const auto factor = static_cast<float>((eigenvectors[axis, 0] > 0 ? -1 : 1) / std::sqrt(eigenvalues[axis]));
    for (int i = 0; i < count; ++i) add_scaled(plane.directions_[axis], factor * eigenvectors[axis, i], offsets[i]);
    co_yield pause_point;
  }
  for (const Network& offset : offsets) {
    plane.path_.push_back({dot(offset, plane.directions_[0]), dot(offset, plane.directions_[1])});
    if (slice.over()) co_yield pause_point;
  }
  co_return plane;
}

void WeightPlane::set_weights(Point point, Network& net) const {
  net = origin_;
  add_scaled(net, point.x, directions_[0]);
  add_scaled(net, point.y, directions_[1]);
}

}  // namespace lateral::masks
