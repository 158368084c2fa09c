#pragma once

#include <limits>

#include "session/storage.hpp"

namespace lateral::testing {

/// Storage that refuses to hold more than `capacity` bytes, as a browser's does.
struct LimitedStorage final : session::Storage {
  std::size_t capacity = std::numeric_limits<std::size_t>::max();
  session::MemoryStorage memory;

  [[nodiscard]] std::vector<std::string> keys() const override { return memory.keys(); }
  [[nodiscard]] std::optional<std::string> get(const std::string& key) const override { return memory.get(key); }
  void remove(const std::string& key) override { memory.remove(key); }

  bool set(const std::string& key, const std::string& value) override {
    const std::size_t size_of_others = all_text().size() - get(key).value_or("").size();
    return capacity > 0 && size_of_others + value.size() <= capacity && memory.set(key, value);
  }

  [[nodiscard]] std::string all_text() const {
    std::string all;
    for (const std::string& key : keys()) all += *get(key);
    return all;
  }
};

}  // namespace lateral::testing
