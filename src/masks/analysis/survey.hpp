#pragma once

#include <optional>

#include "masks/learner.hpp"

/// How a learner answers many inputs. Tasks here must be awaited on the spot.
namespace lateral::masks {

struct Survey {
  Matrix outputs;             ///< A row for each input.
  std::vector<float> errors;  ///< ‖e‖² for each input.
  int unsettled = 0;

  [[nodiscard]] double mean_error() const;

  /// The unit whose output is furthest from zero for one input. None if all are silent.
  [[nodiscard]] std::optional<int> winner(int input) const;
};

Task<Survey> survey(const Learner& learner, const Matrix& samples);

/// Pearson's correlation between every two units' outputs. It is NaN for a unit whose output never changes.
Task<Matrix> correlations(Matrix outputs);

/// The mean cosine between the exact gradient and the paper's simplified one, over W and any learned V together.
/// None for other rules, or where both are always zero.
Task<std::optional<double>> gradient_cosine(const Learner& learner);

}  // namespace lateral::masks
