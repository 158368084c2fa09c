#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <vector>

#include "masks/inputs/shapes.hpp"
#include "numerics/random.hpp"
#include "settings/settings.hpp"

namespace lateral::masks {

using Pictures = std::vector<numerics::Matrix>;

/// The settings and pictures that an input uses to draw its samples.
struct InputOptions {
  Brush brush;
  float density = 0;  ///< The probability that a bar is lit.
  std::shared_ptr<const Pictures> pictures;
};

/// A request for up to `batch_size` consecutive items of a random stream, and the vectors that receive them.
struct SampleBatch {
  std::uint32_t seed = 0;
  numerics::Stream stream = numerics::Stream::samples;
  std::int64_t first = 0;
  std::span<numerics::Vector> samples;

  [[nodiscard]] numerics::Random random(std::size_t index) const {
    return {seed, stream, first + static_cast<std::int64_t>(index)};
  }
};

/// Draws a batch with a function that draws a single sample.
template <void (*Draw)(const InputOptions& options, numerics::Random& random, numerics::Vector& pixels)>
void draw_one_by_one(const InputOptions& options, const SampleBatch& batch) {
  for (std::size_t index = 0; index < batch.samples.size(); ++index) {
    numerics::Random random = batch.random(index);
    Draw(options, random, batch.samples[index]);
  }
}

/// A kind of input, such as spots or bars.
struct InputKind {
  std::string_view key;
  std::string_view label;
  void (*draw)(const InputOptions& options, const SampleBatch& batch) = nullptr;
  bool has_unit_energy = false;  ///< Samples are scaled to a mean ‖x‖² of 1.

  /// Loads the pictures that samples are cut from. It is null for an input that needs none.
  std::shared_ptr<const Pictures> (*load_pictures)(const Settings& settings) = nullptr;
};

extern const InputKind spots_input;
extern const InputKind lines_input;
extern const InputKind edges_input;
extern const InputKind bars_input;
extern const InputKind photos_input;
extern const InputKind picture_input;

inline constexpr std::array input_kinds{&spots_input, &lines_input,  &edges_input,
                                        &bars_input,  &photos_input, &picture_input};

/// Returns a point in the area where shapes may be centred, which keeps two pixels from the edge (§3). `across` and
/// `down` are fractions of that area's width and height.
inline Point centre_at(int side, float across, float down) {
  constexpr int margin = 2;
  const auto extent = static_cast<float>(side - 1 - 2 * margin);
  return {margin + extent * across, margin + extent * down};
}

[[gnu::always_inline]] inline Point random_centre(int side, numerics::Random& random) {
  const float across = random.uniform();
  return centre_at(side, across, random.uniform());
}

}  // namespace lateral::masks
