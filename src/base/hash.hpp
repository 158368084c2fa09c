#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace lateral {

/// An incremental hash. Each piece is hashed with XXH32, using the previous hash as the seed.
class Hash {
 public:
  void add(std::string_view text);
  void add(std::int64_t number);
  void add(std::span<const float> values);

  [[nodiscard]] std::uint32_t value() const { return value_; }

 private:
  std::uint32_t value_ = 0;
};

}  // namespace lateral
