#pragma once

#include <filesystem>
#include <list>
#include <vector>

#include "io/file.hpp"

namespace lateral::cli {

inline constexpr std::string_view link_file_name = "this-run.lateral";
inline constexpr std::string_view history_file_name = "history.csv";

/// Throws FileError if a ResultsFolder could not be written at this path. It changes nothing.
void check_results_folder(const std::filesystem::path& folder);

/// The folder that `run --out` writes, which holds the files of one run. Unless commit() succeeds, the folder is left
/// as it was. Every method throws FileError if writing fails.
class ResultsFolder {
 public:
  explicit ResultsFolder(std::filesystem::path folder);
  ~ResultsFolder();
  ResultsFolder(const ResultsFolder&) = delete;
  ResultsFolder& operator=(const ResultsFolder&) = delete;

  io::AtomicFile& add(std::string_view name);

  /// Puts the added files in place, and removes any other array that Lateral wrote there for an earlier run.
  void commit();

 private:
  std::filesystem::path folder_;
  std::vector<std::filesystem::path> new_folders_;  ///< The innermost comes first.
  std::list<io::AtomicFile> files_;
};

}  // namespace lateral::cli
