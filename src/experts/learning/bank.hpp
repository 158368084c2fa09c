#pragma once

#include "base/hash.hpp"
#include "experts/learning/nearest.hpp"
#include "experts/problems/problem.hpp"

namespace lateral::experts {

/// Experts of one shape, each with the context at the centre of its region: its code.
struct Bank {
  Shape shape;
  bool local = false;  ///< As Problem::local.
  Matrix codes;
  Matrix weights;
  std::vector<int> grid;  ///< On the grid, the column of each expert in the order of θ. Otherwise empty.

  [[nodiscard]] int size() const { return codes.columns(); }

  /// The expert whose code is nearest. Off the grid it leaves every code's squared distance in `squares`.
  [[nodiscard]] int nearest(std::span<const float> context, Vector& squares) const;

  /// The nearest expert to each column.
  [[nodiscard]] std::vector<int> owners(const Matrix& contexts) const;

  /// Gives the experts an input, as each sees it.
  void present(std::span<const float> input, Pass& pass, Columns columns) const;

  /// The same, as a column for each expert.
  [[nodiscard]] Matrix as_seen(std::span<const float> input) const;

  /// Each context's nearest expert answers.
  [[nodiscard]] Matrix predict(const Probe& probe) const;

  /// The columns by the first coordinate of their codes.
  [[nodiscard]] std::vector<int> in_order() const;

  /// The squared distance from an expert's code to every other, and infinity to its own.
  [[nodiscard]] Vector distances_from(int expert) const;

  /// Keeps these experts, which may repeat.
  void keep(std::span<const int> columns);
};

/// A bank with its initial weights.
Bank start_bank(const Problem& problem, const Settings& settings, Matrix codes);

/// Uniform within ±spread. Every expert of a shared start is number 0.
std::vector<float> draw_weights(const Settings& settings, const Shape& shape, Step number);

/// Adds a matrix one row at a time. That is not the hash of its flattened values, and links' checks depend on it.
void add_rows(Hash& hash, const Matrix& matrix);

/// As an array, row by row.
lab::Array as_array(std::string name, const Matrix& matrix);

/// A bank's weights in the order of their codes: (experts, hidden, unit size), and any output biases apart.
std::vector<lab::Array> weight_arrays(const Bank& bank);

}  // namespace lateral::experts
