#pragma once

#include "experts/learning/bank.hpp"
#include "experts/learning/kernel.hpp"

namespace lateral::experts {

/// Online vector quantisation that pays for complexity, after Buhmann and Kühnel. It moves, adds and removes the
/// codes of a bank, which starts with one.
class Codebook {
 public:
  /// How many samples pass between calls of tidy.
  static constexpr int period = 500;

  explicit Codebook(const Settings& settings);

  void change(const Settings& settings);

  /// Takes a context, given what Bank::nearest found. True if it started a code, with a copy of the nearest expert.
  bool observe(Bank& bank, std::span<const float> context, int nearest, const Vector& squares);

  /// Removes the codes that are no longer used, and looks again at where the function is complex.
  void tidy(Bank& bank);

  [[nodiscard]] Regions regions(const Bank& bank) const;
  [[nodiscard]] std::span<const float> counts() const { return counts_; }

 private:
  [[nodiscard]] float emphasis(std::span<const float> context, int nearest) const;

  float lambda_;
  bool follows_ = false;
  std::vector<float> refined_;
  std::vector<float> counts_;
  std::vector<float> roughness_{1};  ///< For each code, relative to the mean.
  Vector costs_;
};

}  // namespace lateral::experts
