#pragma once

#include "base/hash.hpp"
#include "experts/learning/nearest.hpp"
#include "experts/problems/problem.hpp"

namespace lateral::experts {

/// An input, and the output that an expert should give for it.
struct Example {
  std::span<const float> input;
  float target = 0;
};

/// Experts of one shape. Each has a region of contexts, whose centre is called the expert's code. `codes` and `weights`
/// have a column for each expert, and an expert is identified by its column.
struct Bank {
  NetworkShape shape;
  bool relative_inputs = false;  ///< Each expert sees its input relative to its code.
  Matrix codes;
  Matrix weights;
  bool on_grid = false;  ///< The codes are those of grid_contexts().

  [[nodiscard]] int size() const { return codes.columns(); }
  [[nodiscard]] ColumnRange all() const { return {0, size()}; }

  /// Returns the expert whose code is nearest to a context. Unless the bank is on the grid, it also leaves the squared
  /// distance to every code in `distances`.
  [[nodiscard]] int nearest(std::span<const float> context, Vector& distances) const;

  /// Returns the nearest expert to each column of contexts.
  [[nodiscard]] std::vector<int> nearest_experts(const Matrix& contexts) const;

  /// Leaves the gradients of some experts on one example in `pass`. Returns false if an error exceeds `max_error`.
  bool compute_gradients(Example example, NetworkPass& pass, ColumnRange experts) const;

  /// Returns a column for each expert, which holds the input as that expert sees it.
  [[nodiscard]] Matrix inputs_for_all(std::span<const float> input) const;

  /// Returns the outputs for some queries, each from the expert that is nearest to its context.
  [[nodiscard]] Matrix predict(const Queries& queries) const;

  /// Returns the experts in the order of the first coordinate of their codes.
  [[nodiscard]] std::vector<int> experts_by_theta() const;

  /// Returns the squared distance from an expert's code to every other code, and infinity for its own.
  [[nodiscard]] Vector squared_distances_from(int expert) const;

  /// Keeps only the listed experts. An expert that is listed twice is copied.
  void keep(std::span<const int> columns);
};

/// Returns a bank with these codes and its initial weights.
Bank start_bank(const Problem& problem, const Settings& settings, Matrix codes);

/// Returns random weights for one expert, uniform within ±spread. The same `number` always gives the same weights.
std::vector<float> draw_weights(const Settings& settings, const NetworkShape& shape, Step number);

/// Adds a matrix to a hash one row at a time. Adding all its values at once would give another hash, and would change
/// the check of every link.
void hash_rows(Hash& hash, const Matrix& matrix);

/// Returns a matrix as an array for export.
lab::Array as_array(std::string name, const Matrix& matrix);

/// Returns a bank's arrays for export, in the order of θ: the hidden units' weights with the shape (experts, hidden
/// units, weights of a unit), the codes, and any output biases.
std::vector<lab::Array> weight_arrays(const Bank& bank);

}  // namespace lateral::experts
