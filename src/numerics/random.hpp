#pragma once

#include <array>
#include <cstdint>

namespace lateral::numerics {

/// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011): four random words for each counter and key.
[[gnu::always_inline]] constexpr std::array<std::uint32_t, 4> philox(std::array<std::uint32_t, 4> counter,
                                                                     std::array<std::uint32_t, 2> key) {
#pragma GCC unroll 16
  for (int round = 0; round < 10; ++round) {
    const std::uint64_t first = std::uint64_t{0xD2511F53} * counter[0];
    const std::uint64_t second = std::uint64_t{0xCD9E8D57} * counter[2];
    counter = {static_cast<std::uint32_t>(second >> 32) ^ counter[1] ^ key[0], static_cast<std::uint32_t>(second),
               static_cast<std::uint32_t>(first >> 32) ^ counter[3] ^ key[1], static_cast<std::uint32_t>(first)};
    key = {key[0] + 0x9E3779B9, key[1] + 0xBB67AE85};
  }
  return counter;
}

/// Each purpose has a stream of its own, so compared runs see the same start and the same data.
/// The numbers are part of the link format.
enum class Stream : std::uint32_t { weights = 0, samples = 1, evaluation = 2, setup = 3, noise = 4, lateral = 5 };

/// The draws for one item of a stream, such as sample 500. Any item can be drawn at any time, so a run stores no
/// generator. C++ leaves the order of a call's arguments open: draw into named variables.
class Random {
 public:
  constexpr Random(std::uint32_t seed, Stream stream, std::int64_t item = 0)
      : counter_{0, 0, static_cast<std::uint32_t>(item), static_cast<std::uint32_t>(item >> 32)},
        key_{seed, static_cast<std::uint32_t>(stream)} {}

  [[gnu::always_inline]] constexpr std::uint32_t bits() {
    if (used_ == words_.size()) {
      words_ = philox(counter_, key_);
      ++counter_[0];
      used_ = 0;
    }
    return words_[used_++];
  }

  /// 4 × Count words at once, in a loop that compilers vectorise. They are not in the order that bits() would give.
  template <std::uint32_t Count>
  [[gnu::always_inline]] constexpr std::array<std::uint32_t, 4 * Count> many_bits() {
    std::array<std::uint32_t, 4 * Count> result{};
    for (std::uint32_t i = 0; i < Count; ++i) {
      const auto words = philox({counter_[0] + i, counter_[1], counter_[2], counter_[3]}, key_);
      for (std::uint32_t k = 0; k < 4; ++k) result[k * Count + i] = words[k];
    }
    counter_[0] += Count;
    return result;
  }

  /// In [0, 1).
  [[gnu::always_inline]] constexpr float uniform() { return as_share(bits()); }
  constexpr float uniform(float low, float high) { return low + (high - low) * uniform(); }

  /// The first four of those, without the bookkeeping.
  [[gnu::always_inline]] constexpr std::array<float, 4> four_uniform(float low, float high) {
    std::array<float, 4> values{};
    for (int i = 0; const std::uint32_t word : many_bits<1>()) values[i++] = low + (high - low) * as_share(word);
    return values;
  }

  /// One of 0 to count − 1.
  constexpr int below(int count) { return static_cast<int>(std::uint64_t{bits()} * count >> 32); }

  /// With mean 0 and standard deviation 1.
  float normal();

 private:
  static constexpr float as_share(std::uint32_t word) { return static_cast<float>(word >> 8) * 0x1p-24F; }

  std::array<std::uint32_t, 4> counter_;
  std::array<std::uint32_t, 2> key_;
  std::array<std::uint32_t, 4> words_{};
  unsigned used_ = 4;
};

}  // namespace lateral::numerics
