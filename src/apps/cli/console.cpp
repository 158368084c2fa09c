#include <cstdio>

#include "apps/cli/commands.hpp"
#include "base/error.hpp"
#include "experiment/attach.hpp"
#include "experiment/link_file.hpp"
#include "io/file.hpp"
#include "labs/labs.hpp"
#include "session/state.hpp"

namespace lateral::cli {

namespace {

lab::Upload read_upload(const Options& options) {
  lab::Upload upload = options.columns;
  upload.name = options.data.substr(options.data.find_last_of('/') + 1);
  upload.bytes = io::read_file(options.data, experiment::max_upload_bytes);
  return upload;
}

}  // namespace

experiment::Link open_link(const Options& options) {
  const std::string text = experiment::link_argument(options.link);
  experiment::Link link = options.data.empty() ? session::read_link_or_lesson(text, all_labs())
                                               : experiment::attach(text, all_labs(), read_upload(options));
  // The command line shows no lesson, but it refuses a link with a bad one, as the screen does.
  session::read_lesson_position(link.experiment.view);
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
