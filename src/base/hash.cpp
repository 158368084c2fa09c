#define XXH_INLINE_ALL
#define XXH_NO_LONG_LONG

#include "base/hash.hpp"

#include <xxhash.h>

#include <bit>

namespace lateral {

static_assert(std::endian::native == std::endian::little, "Checks hash numbers as little-endian bytes.");

void Hash::add(std::string_view text) {
  value_ = XXH32(text.data(), text.size(), value_);
}

void Hash::add(std::int64_t number) {
  value_ = XXH32(&number, sizeof number, value_);
}

void Hash::add(std::span<const float> values) {
  value_ = XXH32(values.data(), values.size_bytes(), value_);
}

}  // namespace lateral
