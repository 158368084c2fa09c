#include "io/file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <random>

#include "base/error.hpp"

namespace lateral::io {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void throw_file_error(std::string_view verb, const std::string& path) {
  throw FileError(text::format("Cannot {} {}: {}.", verb, path, std::generic_category().message(errno)));
}

/// Gives a new file the owner and the permissions of the file that it will replace, as far as that is allowed. If the
/// group cannot be kept, the new file's group gets no access.
void copy_permissions(const struct stat& earlier, int descriptor) {
  const bool kept_group = fchown(descriptor, earlier.st_uid, earlier.st_gid) == 0 ||
                          fchown(descriptor, static_cast<uid_t>(-1), earlier.st_gid) == 0;
  fchmod(descriptor, earlier.st_mode & (kept_group ? 0777 : 0707));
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

AtomicFile::AtomicFile(std::string path, Readers readers) : path_(std::move(path)), file_(nullptr, std::fclose) {
  struct stat earlier{};
  const bool exists = stat(path_.c_str(), &earlier) == 0;
  if (!exists && errno != ENOENT) throw_file_error("write", path_);
  if (exists && !S_ISREG(earlier.st_mode)) {
    file_.reset(std::fopen(path_.c_str(), "wb"));
    if (!file_) throw_file_error("write", path_);
    return;
  }

  // Writing to the target of a symbolic link keeps the link in place.
  if (exists) path_ = fs::canonical(path_).string();
  temporary_path_ = temporary_path_beside(path_);
  const mode_t mode = exists || readers == Readers::owner_only ? 0600 : 0666;
  const int descriptor = open(temporary_path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (descriptor < 0) throw_file_error("write", path_);
  if (exists) copy_permissions(earlier, descriptor);
  file_.reset(fdopen(descriptor, "wb"));
  if (file_) return;
  ::close(descriptor);
  std::remove(temporary_path_.c_str());
  throw std::bad_alloc();
}

AtomicFile::~AtomicFile() {
  if (!temporary_path_.empty()) std::remove(temporary_path_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) throw_file_error("write", path_);
}

void AtomicFile::close() {
  if (file_ && std::fclose(file_.release()) != 0) throw_file_error("write", path_);
}

void AtomicFile::commit() {
  close();
  if (!temporary_path_.empty() && std::rename(temporary_path_.c_str(), path_.c_str()) != 0)
    throw_file_error("write", path_);
  temporary_path_.clear();
}

void write_file(const std::string& path, std::string_view bytes, Readers readers) {
  AtomicFile file(path, readers);
  file.write(bytes);
  file.commit();
}

void check_writable(const std::string& path) {
  // Opening a pipe and closing it again would tell its reader that the output has ended.
  std::error_code ignored;
  if (fs::is_other(path, ignored)) {
    if (access(path.c_str(), W_OK) != 0) throw_file_error("write", path);
    return;
  }
  const AtomicFile trial(path);
}

std::string temporary_path_beside(const std::string& path) {
  std::random_device random;
  return fs::path(path).replace_filename(
      text::format(".lateral-{:08x}{:08x}{}", random(), random(), temporary_extension));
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
