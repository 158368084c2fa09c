#include "apps/desktop/folder_storage.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <ranges>

#include "base/error.hpp"
#include "experiment/link_text.hpp"
#include "io/file.hpp"

namespace lateral::desktop {
namespace {

namespace fs = std::filesystem;

bool is_storage_key(std::string_view name) {
  const auto is_allowed = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '.';
  };
  return !name.empty() && !name.starts_with('.') && std::ranges::all_of(name, is_allowed);
}

/// A program that was killed while it wrote leaves such a file, which may hold an answer that is later removed.
bool is_abandoned_temporary(const fs::directory_entry& file) {
  std::error_code ignored_error;
  return file.path().extension() == io::temporary_extension &&
         fs::file_time_type::clock::now() - std::chrono::minutes(1) > file.last_write_time(ignored_error);
}

}  // namespace

fs::path storage_folder() {
  // The XDG Base Directory Specification says that a relative path is to be ignored.
  if (const char* data = std::getenv("XDG_DATA_HOME"); data && *data == '/') return fs::path(data) / "lateral";
  if (const char* home = std::getenv("HOME"); home && *home == '/') return fs::path(home) / ".local/share/lateral";
  return {};
}

FolderStorage::FolderStorage(fs::path folder) : folder_(std::move(folder)) {
  reload();
}

void FolderStorage::reload() {
  values_.clear();
  std::error_code ignored_error;
  for (const fs::directory_entry& file : fs::directory_iterator(folder_, ignored_error)) {
    if (!file.is_regular_file(ignored_error)) continue;
    if (const std::string name = file.path().filename(); is_storage_key(name)) {
      values_.try_emplace(name);
    } else if (is_abandoned_temporary(file)) {
      fs::remove(file.path(), ignored_error);
    }
  }
}

std::vector<std::string> FolderStorage::keys() const {
  return std::ranges::to<std::vector>(std::views::keys(values_));
}

std::optional<std::string> FolderStorage::get(const std::string& key) const {
  const auto found = values_.find(key);
  if (found == values_.end()) return std::nullopt;
  try {
    if (!found->second) found->second = io::read_file(folder_ / key, experiment::max_link_bytes);
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
  return found->second;
}

bool FolderStorage::set(const std::string& key, const std::string& value) {
  if (folder_.empty() || !is_storage_key(key)) return false;
  try {
    if (fs::create_directories(folder_)) fs::permissions(folder_, fs::perms::owner_all);
    io::write_file(folder_ / key, value, io::Readers::owner_only);
  } catch (const std::runtime_error&) {
    return false;
  }
  values_[key] = value;
  return true;
}

void FolderStorage::remove(const std::string& key) {
  if (!values_.contains(key)) return;
  std::error_code problem;
  fs::remove(folder_ / key, problem);
  // A file that could not be removed is still listed, so that nobody takes their work for gone.
  if (!problem) values_.erase(key);
}

}  // namespace lateral::desktop
