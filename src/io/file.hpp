#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace lateral::io {

/// Throws FileError, or BadInput if the file has more than `most_bytes`.
std::string read_file(const std::string& path, std::size_t most_bytes);

/// A file that takes the place of any earlier one only when it is whole. Throws FileError.
class NewFile {
 public:
  explicit NewFile(std::string path);
  ~NewFile();

  void write(std::string_view bytes);
  void commit();

 private:
  std::string path_;
  std::string draft_path_;  ///< Empty for a device or a pipe, which is written directly.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

void write_file(const std::string& path, std::string_view bytes);

/// In lower case and with its dot, as in ".csv". Empty if there is none.
std::string ending_of(std::string_view name);

/// The path of `name` in a folder, or of "name-2" and so on if that is taken.
std::string unused_path(const std::string& folder, const std::string& name);

}  // namespace lateral::io
