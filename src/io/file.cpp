#include "io/file.hpp"

#include <array>
#include <cerrno>
#include <filesystem>

#include "base/error.hpp"

namespace lateral::io {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void throw_file_error(std::string_view verb, const std::string& path) {
  throw FileError(text::format("Cannot {} {}: {}.", verb, path, std::generic_category().message(errno)));
}

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) throw_file_error("read", path);
  std::string bytes;
  std::array<char, 1 << 16> buffer{};
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
    bytes.append(buffer.data(), count);
    if (bytes.size() > max_bytes) throw BadInput("{} is larger than {} MB, which is the limit.", path, max_bytes >> 20);
  }
  if (std::ferror(file.get()) != 0) throw_file_error("read", path);
  return bytes;
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)), file_(nullptr, std::fclose) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path_, ignored);
  // Writing to the target of a symbolic link keeps the link in place.
  if (fs::is_regular_file(status)) path_ = fs::canonical(path_).string();
  if (!fs::is_other(status)) temporary_path_ = path_ + ".partial";
  file_.reset(std::fopen((temporary_path_.empty() ? path_ : temporary_path_).c_str(), "wb"));
  if (!file_) throw_file_error("write", path_);
}

AtomicFile::~AtomicFile() {
  if (!temporary_path_.empty()) std::remove(temporary_path_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) throw_file_error("write", path_);
}

void AtomicFile::commit() {
  if (std::fclose(file_.release()) != 0) throw_file_error("write", path_);
  if (!temporary_path_.empty() && std::rename(temporary_path_.c_str(), path_.c_str()) != 0)
    throw_file_error("write", path_);
  temporary_path_.clear();
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

std::string extension_of(std::string_view name) {
  return text::lower(name.substr(std::min(name.rfind('.'), name.size())));
}

std::string unused_path(const std::string& folder, const std::string& name) {
  const fs::path wanted = fs::path(folder) / name;
  fs::path path = wanted;
  std::error_code ignored;
  for (int copy = 2; fs::exists(fs::symlink_status(path, ignored)); ++copy) {
    path.replace_filename(text::format("{}-{}{}", wanted.stem().string(), copy, wanted.extension().string()));
  }
  return path.string();
}

}  // namespace lateral::io
