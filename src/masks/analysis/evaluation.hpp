#pragma once

#include <optional>

#include "masks/inputs/source.hpp"

/// What a run is measured against. It depends on the source alone, and is worked out once.
namespace lateral::masks {

/// Spots are evaluated at the midpoints of this many cells each way.
inline constexpr int spot_grid = 45;

/// Spots on that grid, or 2,000 draws of any other input: one a row.
Task<std::shared_ptr<const Matrix>> evaluation_set(std::shared_ptr<const Source> source);

/// The first draws of the evaluation stream, where a rough figure will do.
Matrix few_inputs(const Source& source, int count);

/// Exact PCA of the evaluation set's second moments.
struct Pca {
  Matrix components;  ///< One a row, of unit length: as many as there are units, or pixels if those are fewer.
  std::vector<double> variances;
  double total = 0;  ///< The mean ‖x‖².

  /// The least error of any linear code of this size. None if that is zero, to within rounding.
  std::optional<double> floor;
};

Task<Pca> exact_pca(std::shared_ptr<const Source> source, int units);

}  // namespace lateral::masks
