#include "numerics/normal.hpp"

#include <algorithm>
#include <bit>

#define HWY_TARGET_INCLUDE "numerics/normal.cpp"
#include <hwy/foreach_target.h>

#include "numerics/portable-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace lateral::numerics::HWY_NAMESPACE {

// This is the Box–Muller transform. The two halves of one random word give a radius and an angle, and so two draws.
void add_normal(std::span<float> values, float deviation, Random& random) {
  constexpr int pairs = 4 * block_size;
  constexpr std::size_t batch = 2 * pairs;
  for (std::size_t first = 0; first < values.size(); first += batch) {
    const auto words = std::bit_cast<std::array<std::int32_t, pairs>>(random.many_words<block_size>());
    std::array<float, batch> draws;
    for (int pair = 0; pair < pairs; pair += lanes) {
      const auto bits = hn::LoadU(integer_tag, &words[pair]);
      const Lanes uniform =
          (hn::ConvertTo(tag, bits & hn::Set(integer_tag, 0xFFFF)) + broadcast(0.5F)) * broadcast(0x1p-16F);
      const Lanes radius = broadcast(deviation) * hn::Sqrt(broadcast(-2) * log(uniform));
      const Lanes angle =
          hn::ConvertTo(tag, hn::ShiftRight<16>(bits)) * broadcast(std::numbers::pi_v<float> * 0x1p-15F);
      store(radius * cos(angle), &draws[pair]);
      store(radius * sin(angle), &draws[pairs + pair]);
    }
    const std::size_t count = std::min(batch, values.size() - first);
    for (std::size_t i = 0; i < count; ++i) values[first + i] += draws[i];
  }
}

}  // namespace lateral::numerics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lateral::numerics {

void add_normal(std::span<float> values, float deviation, Random& random) {
  LATERAL_KERNEL(add_normal)(values, deviation, random);
}

}  // namespace lateral::numerics
#endif
