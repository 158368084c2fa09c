#include <cstdio>

#include "apps/cli/commands.hpp"
#include "base/error.hpp"
#include "experiment/source.hpp"
#include "io/file.hpp"
#include "labs/labs.hpp"

namespace lateral::cli {

experiment::Link open_link(const Options& options) {
  const std::string link = experiment::link_argument(options.link);
  if (options.data.empty()) return experiment::read_link(link, all_labs());
  lab::Upload upload = options.columns;
  upload.name = options.data.substr(options.data.find_last_of('/') + 1);
  upload.bytes = io::read_file(options.data, experiment::largest_upload);
  return experiment::attach(link, all_labs(), upload);
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw FileError("Cannot write to standard output.");
  }
}

void warn(std::span<const std::string> warnings) {
  for (const std::string& warning : warnings) std::fputs(text::format("lateral: {}\n", warning).c_str(), stderr);
}

}  // namespace lateral::cli
