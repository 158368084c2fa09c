#pragma once

#include <array>

#include "masks/model.hpp"

namespace lateral::masks {

/// The plane through a run's present weights along the two directions in which they have moved most.
class Plane {
 public:
  /// The model must outlive the task.
  static Task<Plane> of(const Model& model);

  /// The run's way so far, projected into the plane. It ends at the origin.
  [[nodiscard]] const std::vector<Point>& path() const { return path_; }

  /// Sets a network of the run's size to the weights at a point.
  void place(Point point, Network& net) const;

 private:
  Network origin_;
  std::array<Network, 2> directions_;  ///< Of unit length, or zero if the run has not moved that way.
  std::vector<Point> path_;
};

}  // namespace lateral::masks
