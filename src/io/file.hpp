#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace lateral::io {

/// Returns a file's bytes. Throws FileError if it cannot be read, and BadInput if it has more than `max_bytes`.
std::string read_file(const std::string& path, std::size_t max_bytes);

/// Who may read a file that did not exist before. A file that replaces another keeps the other's permissions.
enum class Readers { usual, owner_only };

/// A file that is written under a temporary name, and replaces any earlier file only when commit() is called. Every
/// method throws FileError if writing fails.
class AtomicFile {
 public:
  explicit AtomicFile(std::string path, Readers readers = Readers::usual);
  ~AtomicFile();

  void write(std::string_view bytes);

  /// Ends the writing, so that a full disk is noticed before any file is replaced. commit() does this if need be.
  void close();
  void commit();

  /// The path that commit() writes to. For a symbolic link, it is the link's target.
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
  std::string temporary_path_;  ///< Empty for a device or a pipe, which is written directly.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

void write_file(const std::string& path, std::string_view bytes, Readers readers = Readers::usual);

/// Throws FileError if an AtomicFile could not be made at this path. It changes nothing.
void check_writable(const std::string& path);

inline constexpr std::string_view temporary_extension = ".partial";

/// Returns a random path for a hidden, temporary file in the same folder as `path`.
std::string temporary_path_beside(const std::string& path);

/// Returns a file name's extension in lower case and with its dot, as in ".csv". It is empty if there is none.
std::string extension_of(std::string_view name);

/// Returns the path of `name` in a folder. If that file exists, "-2", "-3" and so on are added to the name.
std::string unused_path(const std::string& folder, const std::string& name);

}  // namespace lateral::io
