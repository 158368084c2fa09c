#include "apps/cli/results_folder.hpp"

#include <dirent.h>
#include <sys/file.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "apps/cli/deferred_signals.hpp"
#include "base/error.hpp"

namespace lateral::cli {

namespace fs = std::filesystem;

namespace {

/// Every array that a run of any lab can write. A copy that the user made under another name is theirs.
constexpr std::array array_file_names{"masks.npy",  "lateral.npy", "weights.npy", "codes.npy",
                                      "biases.npy", "gate.npy",    "surface.npy", "samples.npy"};

/// Lateral's header ends with the shape's closing bracket and a brace. NumPy puts a comma and a space between them.
bool is_array_that_lateral_wrote(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(fs::symlink_status(path, ignored))) return false;
  std::string header(128, ' ');
  std::ifstream(path, std::ios::binary).read(header.data(), std::ssize(header));
  return header.starts_with("\x93NUMPY") && header.contains("{'descr': '<f4', 'fortran_order': False, 'shape': (") &&
         header.contains(",)}");
}

[[noreturn]] void throw_folder_error(const fs::path& folder, std::string_view cause) {
  throw FileError(text::format("Cannot make the folder {}: {}", folder.string(), cause));
}

/// The folder and those of its parents that do not exist yet, the innermost first.
std::vector<fs::path> missing_folders(const fs::path& folder) {
  std::vector<fs::path> missing;
  std::error_code ignored;
  for (fs::path path = folder; path.has_relative_path() && !fs::is_directory(path, ignored);
       path = path.parent_path()) {
    if (path.has_filename()) missing.push_back(path);
  }
  return missing;
}

/// Moves files out of the way, and moves them back unless discard() is called.
class EarlierFiles {
 public:
  EarlierFiles() = default;
  EarlierFiles(const EarlierFiles&) = delete;
  EarlierFiles& operator=(const EarlierFiles&) = delete;

  ~EarlierFiles() {
    for (const std::string& path : unused_paths_) std::remove(path.c_str());
    for (const auto& [path, aside] : moved_) std::rename(aside.c_str(), path.c_str());
  }

  void move_aside(const std::string& path) {
    std::error_code problem;
    if (!fs::exists(path, problem)) unused_paths_.push_back(path);
    if (!fs::is_regular_file(path, problem)) return;
    const std::string aside = io::temporary_path_beside(path);
    fs::rename(path, aside, problem);
    if (problem) throw FileError(text::format("Cannot replace {}: {}.", path, problem.message()));
    moved_.emplace_back(path, aside);
  }

  void discard() {
    for (const auto& [path, aside] : moved_) std::remove(aside.c_str());
    moved_.clear();
    unused_paths_.clear();
  }

 private:
  std::vector<std::pair<std::string, std::string>> moved_;
  std::vector<std::string> unused_paths_;  ///< Paths that had no file, and must have none if the files move back.
};

}  // namespace

void check_results_folder(const fs::path& folder) {
  const DeferredSignals signals;
  // No folder is made and removed as a trial, because a run in parallel may be about to use the same parent.
  if (const std::vector<fs::path> missing = missing_folders(folder); !missing.empty()) {
    const fs::path& outermost = missing.back();
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(outermost, ignored)) && !fs::is_directory(outermost, ignored)) {
      throw_folder_error(folder, outermost.string() + " is not a folder.");
    }
    try {
      io::check_writable(io::temporary_path_beside(outermost));
    } catch (const FileError& problem) {
      const std::string_view message = problem.what();
      throw_folder_error(folder, text::trim(message.substr(message.rfind(':') + 1)));
    }
    return;
  }
  for (const std::string_view name : {history_file_name, link_file_name}) io::check_writable(folder / name);
  for (const char* name : array_file_names) io::check_writable(folder / name);
}

ResultsFolder::ResultsFolder(fs::path folder) : folder_(std::move(folder)), new_folders_(missing_folders(folder_)) {}

ResultsFolder::~ResultsFolder() {
  files_.clear();
  // Only an empty folder can be removed in this way, so the folders stay if the files were committed.
  std::error_code ignored;
  for (const fs::path& folder : new_folders_) {
    if (fs::is_directory(fs::symlink_status(folder, ignored))) fs::remove(folder, ignored);
  }
}

io::AtomicFile& ResultsFolder::add(std::string_view name) {
  std::error_code problem;
  fs::create_directories(folder_, problem);
  if (problem) throw_folder_error(folder_, problem.message() + ".");
  return files_.emplace_back(folder_ / name);
}

void ResultsFolder::commit() {
  for (io::AtomicFile& file : files_) file.close();
  // Two runs that end together take turns. Some network file systems have no locks, and the run goes on without one.
  const std::unique_ptr<DIR, int (*)(DIR*)> lock(opendir(folder_.c_str()), closedir);
  if (lock) flock(dirfd(lock.get()), LOCK_EX);
  DeferredSignals::throw_if_any();

  // All the earlier files go before any new one comes, so that not even a crash can mix the two runs.
  EarlierFiles earlier;
  for (const io::AtomicFile& file : files_) earlier.move_aside(file.path());
  for (const char* name : array_file_names) {
    if (is_array_that_lateral_wrote(folder_ / name)) earlier.move_aside(folder_ / name);
  }
  for (io::AtomicFile& file : files_) file.commit();
  earlier.discard();
}

}  // namespace lateral::cli
