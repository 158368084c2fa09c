#pragma once

#include <array>

#include "masks/model.hpp"

namespace lateral::masks {

/// The plane in weight space that passes through a run's present weights, along the two directions in which the weights
/// have moved most.
class WeightPlane {
 public:
  /// The model must outlive the task.
  static Task<WeightPlane> fit(const Model& model);

  /// The run's trajectory, projected onto the plane. It ends at the origin.
  [[nodiscard]] const std::vector<Point>& path() const { return path_; }

  /// Sets `net` to the weights at a point of the plane.
  void set_weights(Point point, Network& net) const;

 private:
  Network origin_;
  std::array<Network, 2>
      directions_;  ///< Each has unit length, or is zero if the weights have moved in fewer directions.
  std::vector<Point> path_;
};

}  // namespace lateral::masks
