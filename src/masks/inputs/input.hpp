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

/// What an input draws from.
struct Canvas {
  Brush brush;
  float density = 0;  ///< The chance that a bar is on.
  std::shared_ptr<const Pictures> pictures;
};

/// Up to `batch_size` items of a stream, one after the other, and the pictures to draw them in.
struct Batch {
  std::uint32_t seed = 0;
  numerics::Stream stream = numerics::Stream::samples;
  std::int64_t first = 0;
  std::span<numerics::Vector> pictures;

  [[nodiscard]] numerics::Random random(std::size_t index) const {
    return {seed, stream, first + static_cast<std::int64_t>(index)};
  }
};

/// For an input that gains nothing from batches.
template <void (*Draw)(const Canvas& canvas, numerics::Random& random, numerics::Vector& pixels)>
void one_by_one(const Canvas& canvas, const Batch& batch) {
  for (std::size_t index = 0; index < batch.pictures.size(); ++index) {
    numerics::Random random = batch.random(index);
    Draw(canvas, random, batch.pictures[index]);
  }
}

/// A kind of sample.
struct Input {
  std::string_view key;
  std::string_view label;
  void (*draw)(const Canvas& canvas, const Batch& batch) = nullptr;
  bool unit_energy = false;  ///< Samples are scaled to a mean ‖x‖² of 1.
  std::shared_ptr<const Pictures> (*pictures)(const Settings& settings) = nullptr;
};

extern const Input spots_input;
extern const Input lines_input;
extern const Input edges_input;
extern const Input bars_input;
extern const Input photos_input;
extern const Input picture_input;

inline constexpr std::array inputs{&spots_input, &lines_input,  &edges_input,
                                   &bars_input,  &photos_input, &picture_input};

/// The place that lies these shares of the way across the area for centres, which keeps two pixels from the edge (§3).
inline Point place_at(int side, float across, float down) {
  const auto room = static_cast<float>(side - 5);
  return {2 + room * across, 2 + room * down};
}

[[gnu::always_inline]] inline Point random_place(int side, numerics::Random& random) {
  const float across = random.uniform();
  return place_at(side, across, random.uniform());
}

}  // namespace lateral::masks
