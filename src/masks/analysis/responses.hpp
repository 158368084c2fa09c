#pragma once

#include <optional>

#include "masks/learner.hpp"

/// Measures how a learner responds to many inputs. These tasks keep references to their arguments, so await them at
/// once.
namespace lateral::masks {

/// A learner's responses to a set of inputs.
struct Responses {
  Matrix outputs;             ///< A row for each input.
  std::vector<float> errors;  ///< ‖e‖² for each input.
  int unsettled = 0;          ///< The number of inputs for which the network did not settle.

  [[nodiscard]] double mean_error() const;

  /// Returns the unit whose output for an input is furthest from zero, or nothing if every output is zero.
  [[nodiscard]] std::optional<int> winner(int input) const;
};

/// Presents each row of `samples` to the learner. Nothing is learned.
Task<Responses> respond_to_all(const Learner& learner, const Matrix& samples);

/// Pearson's correlation between every two units' outputs. It is NaN for a unit whose output never changes.
Task<Matrix> correlations(Matrix outputs);

/// Returns the mean cosine between the exact gradient and the paper's simplified one. The gradients are for W and, if
/// it is learned, V. There is no result for rules other than the paper's versions, or if the gradients are always zero.
Task<std::optional<double>> gradient_cosine(const Learner& learner);

}  // namespace lateral::masks
