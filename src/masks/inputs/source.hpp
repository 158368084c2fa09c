#pragma once

#include <string>

#include "masks/inputs/input.hpp"
#include "masks/network.hpp"

namespace lateral::masks {

/// A run's samples: an input, scaled and centred, with noise. It does not depend on the seed, so runs share it.
class Source {
 public:
  static std::shared_ptr<const Source> of(const Settings& settings);

  Source(const Settings& settings, std::string key);

  void draw(const Batch& batch) const;

  /// Scales raw samples, takes the mean from them and adds noise.
  void finish(const Batch& batch) const;

  /// Makes a painted shape as strong as the samples, unless they are spots, and takes their mean from it.
  void adopt(Vector& pixels) const;

  [[nodiscard]] const Input& input() const { return *input_; }
  [[nodiscard]] Brush brush() const { return canvas_.brush; }
  [[nodiscard]] int side() const { return canvas_.brush.side; }
  [[nodiscard]] int pixels() const { return side() * side(); }

  /// Equal for sources that give the same samples.
  [[nodiscard]] const std::string& key() const { return key_; }

 private:
  std::string key_;
  const Input* input_;
  Canvas canvas_;
  float noise_;
  float gain_ = 1;
  float strength_ = 1;  ///< The root mean ‖x‖² after the gain, with the mean still in.
  Vector mean_;         ///< After the gain. Zero if the mean is kept.
};

}  // namespace lateral::masks
