#pragma once

#include <filesystem>

#include "session/storage.hpp"

namespace lateral::desktop {

/// `lateral` in the user's data folder. It is empty if the environment names neither that folder nor a home.
std::filesystem::path storage_folder();

/// Storage in a folder that only its owner can read, with one file for each key. It is asked for its keys and values
/// at every keystroke, so it remembers them, and sees another window's changes only after reload().
class FolderStorage final : public session::Storage {
 public:
  /// The folder is made when the first value is set. If the path is empty, nothing can be set.
  explicit FolderStorage(std::filesystem::path folder);

  void reload();

  [[nodiscard]] std::vector<std::string> keys() const override;
  [[nodiscard]] std::optional<std::string> get(const std::string& key) const override;
  bool set(const std::string& key, const std::string& value) override;
  void remove(const std::string& key) override;

 private:
  std::filesystem::path folder_;
  mutable std::map<std::string, std::optional<std::string>> values_;  ///< A value is empty until its file is read.
};

}  // namespace lateral::desktop
