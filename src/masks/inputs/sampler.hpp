#pragma once

#include <string>

#include "masks/inputs/input.hpp"
#include "masks/network.hpp"

namespace lateral::masks {

/// Draws a run's samples: it takes them from an input, scales and centres them, and adds noise. A sampler does not
/// depend on the seed, so runs can share one.
class Sampler {
 public:
  /// Returns a sampler from a cache, because making one takes 1,000 samples.
  static std::shared_ptr<const Sampler> for_settings(const Settings& settings);

  Sampler(const Settings& settings, std::string key);

  void draw(const SampleBatch& batch) const;

  /// Scales raw samples, subtracts the mean and adds noise. draw() does this itself.
  void preprocess(const SampleBatch& batch) const;

  /// Prepares a painted shape for the network: scales it to the samples' typical length, and subtracts their mean. If
  /// the samples are spots, the shape is not scaled.
  void preprocess_probe(Vector& pixels) const;

  [[nodiscard]] const InputKind& input() const { return *input_; }
  [[nodiscard]] Brush brush() const { return options_.brush; }
  [[nodiscard]] int side() const { return options_.brush.side; }
  [[nodiscard]] int pixels() const { return side() * side(); }

  /// Two samplers have the same key if they give the same samples.
  [[nodiscard]] const std::string& key() const { return key_; }

 private:
  std::string key_;
  const InputKind* input_;
  InputOptions options_;
  float noise_;
  float scale_ = 1;
  float typical_length_ = 1;  ///< The root mean square of ‖x‖, after scaling and before the mean is subtracted.
  Vector mean_;               ///< The mean sample after scaling, or zero if the mean is kept.
};

}  // namespace lateral::masks
