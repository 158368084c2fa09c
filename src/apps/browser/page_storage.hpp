#pragma once

#include <emscripten/val.h>

#include "session/storage.hpp"

namespace lateral::browser {

/// The browser's localStorage or sessionStorage. It passes each call to a BrowserStorage of web/storage.js.
class PageStorage final : public session::Storage {
 public:
  explicit PageStorage(emscripten::val storage) : storage_(std::move(storage)) {}

  [[nodiscard]] std::vector<std::string> keys() const override;
  [[nodiscard]] std::optional<std::string> get(const std::string& key) const override;
  bool set(const std::string& key, const std::string& value) override;
  void remove(const std::string& key) override;

 private:
  emscripten::val storage_;
};

}  // namespace lateral::browser
