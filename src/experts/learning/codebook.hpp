#pragma once

#include "experts/learning/bank.hpp"
#include "experts/learning/kernel.hpp"

namespace lateral::experts {

/// Online vector quantisation with a cost for complexity, after Buhmann and Kühnel. It moves, adds and removes the
/// codes of a bank, which starts with one code.
class Codebook {
 public:
  /// The number of samples between calls of prune().
  static constexpr int prune_interval = 500;

  explicit Codebook(const Settings& settings);

  void change(const Settings& settings);

  /// Moves the winning code towards a context, or starts a new code there with a copy of the nearest expert. `nearest`
  /// and `distances` come from Bank::nearest. Returns true if a code was added.
  bool observe(Bank& bank, std::span<const float> context, int nearest, const Vector& distances);

  /// Removes the codes that are no longer used, and measures again how rough the function is near each code.
  void prune(Bank& bank);

  [[nodiscard]] RegionLayout regions(const Bank& bank) const;
  [[nodiscard]] std::span<const float> counts() const { return counts_; }

 private:
  [[nodiscard]] float distance_weight(std::span<const float> context, int nearest) const;

  float lambda_;
  bool follows_complexity_ = false;
  std::vector<float> refined_box_;
  std::vector<float> counts_;        ///< nⱼ: a decaying count of the samples that each code has won.
  std::vector<float> roughness_{1};  ///< How fast the function changes near each code, relative to the mean.
  Vector costs_;                     ///< Scratch space.
};

}  // namespace lateral::experts
