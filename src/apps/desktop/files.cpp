// The functions of Window that read and write files.
#include <cstdlib>
#include <filesystem>

#include "apps/desktop/window.hpp"
#include "base/error.hpp"
#include "experiment/attach.hpp"
#include "io/file.hpp"

namespace lateral::desktop {
namespace {

namespace fs = std::filesystem;

fs::path home() {
  const char* path = std::getenv("HOME");
  return path ? path : ".";
}

/// The path of the page, in an installed package or in a build. It is empty if the page is in neither place.
fs::path find_page() {
  std::error_code ignored_error;
  const fs::path root = fs::read_symlink("/proc/self/exe", ignored_error).parent_path().parent_path();
  for (const char* relative_path : {"lateral.html", "web/index.html"}) {
    if (fs::is_regular_file(root / relative_path, ignored_error)) return root / relative_path;
  }
  return {};
}

const fs::path& page_path() {
  static const fs::path path = find_page();
  return path;
}

/// Reads a path as people paste it, which may be in quotes or begin with `~/`.
fs::path typed_path(std::string_view typed) {
  if (typed.size() > 2 && typed.front() == typed.back() && (typed.front() == '"' || typed.front() == '\'')) {
    typed = typed.substr(1, typed.size() - 2);
  }
  return typed.starts_with("~/") ? home() / typed.substr(2) : fs::path(typed);
}

}  // namespace

ui::SavedFile Window::save_file(const std::string& name, std::string_view bytes) {
  std::error_code ignored_error;
  const fs::path downloads = home() / "Downloads";
  const std::string path =
      io::unused_path(fs::is_directory(downloads, ignored_error) ? downloads : fs::current_path(), name);
  io::write_file(path, bytes);
  return {text::format("Saved {} in {}", fs::path(path).filename().string(), fs::path(path).parent_path().string())};
}

bool Window::has_page_html() const {
  return !page_path().empty();
}

std::string Window::page_html() const {
  return io::read_file(page_path(), experiment::max_upload_bytes);
}

Expected<bool> Window::open_path(const std::string& typed) {
  const fs::path path = typed_path(typed);
  std::error_code ignored_error;
  if (fs::exists(path, ignored_error)) {
    open_file(path);
    return true;
  }
  // Every link contains an equals sign.
  if (!typed.contains('=') && !typed.starts_with("http")) {
    return refuse("{} is not a link, and there is no file of that name.", text::quote(typed));
  }
  return false;
}

void Window::open_file(const std::string& path) {
  const std::string name = fs::path(path).filename();
  std::error_code problem;
  const auto size = static_cast<double>(fs::file_size(path, problem));
  try {
    if (problem) throw FileError(text::format("Cannot read {}: {}.", path, problem.message()));
    if (screen_->check_file_before_reading(name, size)) {
      screen_->open_file(name, io::read_file(path, experiment::max_upload_bytes));
    }
  } catch (const std::runtime_error& failure) {
    screen_->show_open_error(failure.what());
  }
}

}  // namespace lateral::desktop
