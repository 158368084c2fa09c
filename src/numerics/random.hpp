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

/// Each purpose has a random stream of its own, so compared runs get the same initial weights and the same samples.
/// Changing these numbers would change the result of every link.
enum class Stream : std::uint32_t { weights = 0, samples = 1, evaluation = 2, setup = 3, noise = 4, lateral = 5 };

/// The random numbers for one item of a stream, such as sample 500. Any item can be generated at any time, so a run
/// stores no generator. Draw into named variables, because C++ does not fix the order in which a call's arguments are
/// evaluated.
class Random {
 public:
  constexpr Random(std::uint32_t seed, Stream stream, std::int64_t item = 0)
      : counter_{0, 0, static_cast<std::uint32_t>(item), static_cast<std::uint32_t>(item >> 32)},
        key_{seed, static_cast<std::uint32_t>(stream)} {}

  [[gnu::always_inline]] constexpr std::uint32_t bits() {
    if (words_used_ == words_.size()) {
      words_ = philox(counter_, key_);
      ++counter_[0];
      words_used_ = 0;
    }
    return words_[words_used_++];
  }

  /// Returns 4 × Count random words, from a loop that compilers vectorise. Their order differs from that of bits().
  template <std::uint32_t Count>
  [[gnu::always_inline]] constexpr std::array<std::uint32_t, 4 * Count> many_words() {
    std::array<std::uint32_t, 4 * Count> result{};
    for (std::uint32_t i = 0; i < Count; ++i) {
      const auto words = philox({counter_[0] + i, counter_[1], counter_[2], counter_[3]}, key_);
      for (std::uint32_t k = 0; k < 4; ++k) result[k * Count + i] = words[k];
    }
    counter_[0] += Count;
    return result;
  }

  /// Returns a number in [0, 1).
  [[gnu::always_inline]] constexpr float uniform() { return to_unit_interval(bits()); }
  constexpr float uniform(float low, float high) { return low + (high - low) * uniform(); }

  /// Returns the same numbers as the first four calls of uniform(low, high) would, but faster.
  [[gnu::always_inline]] constexpr std::array<float, 4> four_uniform(float low, float high) {
    std::array<float, 4> values{};
    for (int i = 0; const std::uint32_t word : many_words<1>())
      values[i++] = low + (high - low) * to_unit_interval(word);
    return values;
  }

  /// Returns a whole number from 0 to count − 1.
  constexpr int integer_below(int count) { return static_cast<int>(std::uint64_t{bits()} * count >> 32); }

  /// Returns a normal draw with mean 0 and standard deviation 1.
  float normal();

 private:
  static constexpr float to_unit_interval(std::uint32_t word) { return static_cast<float>(word >> 8) * 0x1p-24F; }

  std::array<std::uint32_t, 4> counter_;
  std::array<std::uint32_t, 2> key_;
  std::array<std::uint32_t, 4> words_{};
  unsigned words_used_ = 4;
};

}  // namespace lateral::numerics
