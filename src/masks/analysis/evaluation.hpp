#pragma once

#include <optional>

#include "masks/inputs/sampler.hpp"

/// The inputs on which runs are evaluated, and their exact PCA. Both depend only on the sampler, and are cached.
namespace lateral::masks {

/// Spots are evaluated at the centres of the cells of a square grid, which has this many cells on a side.
inline constexpr int spot_grid_side = 45;

/// Returns the evaluation inputs, one in each row: the spots on the grid, or 2,000 samples of any other input.
Task<std::shared_ptr<const Matrix>> evaluation_set(std::shared_ptr<const Sampler> sampler);

/// Returns the first `count` samples of the evaluation stream, one in each row. It is for rough estimates.
Matrix first_samples(const Sampler& sampler, int count);

/// Exact PCA of the evaluation set's second moments.
struct Pca {
  /// The components as rows of unit length. There is one for each unit, but no more than there are pixels.
  Matrix components;
  std::vector<double> variances;
  double total = 0;  ///< The mean ‖x‖².

  /// The least error that any linear code with this many units can reach. It is empty if that error is zero, to within
  /// rounding.
  std::optional<double> floor;
};

Task<Pca> exact_pca(std::shared_ptr<const Sampler> sampler, int units);

}  // namespace lateral::masks
