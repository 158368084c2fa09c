#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lateral::session {

/// Text that is kept under keys, such as a browser's localStorage or a folder of files. Keys hold only letters, digits,
/// `-` and `.`.
class Storage {
 public:
  virtual ~Storage() = default;

  [[nodiscard]] virtual std::vector<std::string> keys() const = 0;
  [[nodiscard]] virtual std::optional<std::string> get(const std::string& key) const = 0;

  /// Returns false, and leaves any earlier value in place, if the storage is forbidden or full.
  virtual bool set(const std::string& key, const std::string& value) = 0;
  virtual void remove(const std::string& key) = 0;

  /// The keys that start with `prefix`, with the prefix removed.
  [[nodiscard]] std::vector<std::string> keys_under(std::string_view prefix) const;
};

/// Storage that lasts as long as the object does.
class MemoryStorage final : public Storage {
 public:
  [[nodiscard]] std::vector<std::string> keys() const override;
  [[nodiscard]] std::optional<std::string> get(const std::string& key) const override;
  bool set(const std::string& key, const std::string& value) override;
  void remove(const std::string& key) override { values_.erase(key); }

 private:
  std::map<std::string, std::string> values_;
};

}  // namespace lateral::session
