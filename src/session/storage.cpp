#include "session/storage.hpp"

#include <ranges>

namespace lateral::session {

std::vector<std::string> Storage::keys_under(std::string_view prefix) const {
  std::vector<std::string> found;
  for (const std::string& key : keys()) {
    if (key.starts_with(prefix)) found.push_back(key.substr(prefix.size()));
  }
  return found;
}

std::vector<std::string> MemoryStorage::keys() const {
  return values_ | std::views::keys | std::ranges::to<std::vector>();
}

std::optional<std::string> MemoryStorage::get(const std::string& key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

bool MemoryStorage::set(const std::string& key, const std::string& value) {
  values_[key] = value;
  return true;
}

}  // namespace lateral::session
