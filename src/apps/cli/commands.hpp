#pragma once

#include <string>
#include <vector>

#include "experiment/report.hpp"

namespace lateral::cli {

enum ExitCode { done = 0, file_failed = 1, bad_input = 2, not_verified = 3 };

/// The options of all the commands. Each command reads only its own.
struct Options {
  std::string link;
  std::string data;
  lab::Upload columns;
  bool json = false;
  std::string out;
  bool samples = false;
  std::vector<std::string> vary;
  int seeds = 0;  ///< If it is 0, the command uses its default.
  std::uint32_t seed = 1;
  int threads = 0;  ///< If it is 0, there is one thread for each core.
  bool links_only = false;
  std::string view;
  float width = 1280;
  float height = 720;
};

ExitCode run(const Options& options);
ExitCode sweep(const Options& options);
ExitCode draw_figure(const Options& options);
ExitCode claims(const Options& options);
ExitCode presets(const Options& options);
ExitCode params(const Options& options);

/// Reads the options' link, and attaches the file that --data names, if any.
experiment::Link open_link(const Options& options);

/// Writes to standard output. Throws FileError.
void print(std::string_view text);

/// These write to standard error.
void tell(std::string_view message);
void warn(std::span<const std::string> warnings);

}  // namespace lateral::cli
