#include "apps/browser/page_storage.hpp"

namespace lateral::browser {

std::vector<std::string> PageStorage::keys() const {
  return emscripten::vecFromJSArray<std::string>(storage_.call<emscripten::val>("keys"));
}

std::optional<std::string> PageStorage::get(const std::string& key) const {
  const auto value = storage_.call<emscripten::val>("get", key);
  return value.isNull() ? std::nullopt : std::optional(value.as<std::string>());
}

bool PageStorage::set(const std::string& key, const std::string& value) {
  return storage_.call<bool>("set", key, value);
}

void PageStorage::remove(const std::string& key) {
  storage_.call<void>("remove", key);
}

}  // namespace lateral::browser
