#include <cstdio>

#include "apps/cli/commands.hpp"
#include "base/error.hpp"
#include "experiment/link_file.hpp"
#include "experiment/source.hpp"
#include "io/file.hpp"
#include "labs/labs.hpp"
#include "session/teaching.hpp"

namespace lateral::cli {

namespace {

lab::Upload read_upload(const Options& options) {
  lab::Upload upload = options.columns;
  upload.name = options.data.substr(options.data.find_last_of('/') + 1);
  upload.bytes = io::read_file(options.data, experiment::largest_upload);
  return upload;
}

}  // namespace

experiment::Link open_link(const Options& options) {
  const std::string text = experiment::link_argument(options.link);
  experiment::Link link = options.data.empty() ? session::read_link_or_lesson(text, all_labs())
                                               : experiment::attach(text, all_labs(), read_upload(options));
  session::place_in(link.experiment.view);  // Refuses the lessons that the screen refuses.
  return link;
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
