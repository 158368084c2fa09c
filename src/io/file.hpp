#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace lateral::io {

/// Returns a file's bytes. Throws FileError if it cannot be read, and BadInput if it has more than `max_bytes`.
std::string read_file(const std::string& path, std::size_t max_bytes);

/// A file that is written under a temporary name, and replaces any earlier file only when commit() is called. Every
/// method throws FileError if writing fails.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path);
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();

 private:
  std::string path_;
  std::string temporary_path_;  ///< Empty for a device or a pipe, which is written directly.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

void write_file(const std::string& path, std::string_view bytes);

/// Returns a file name's extension in lower case and with its dot, as in ".csv". It is empty if there is none.
std::string extension_of(std::string_view name);

/// Returns the path of `name` in a folder. If that file exists, "-2", "-3" and so on are added to the name.
std::string unused_path(const std::string& folder, const std::string& name);

}  // namespace lateral::io
