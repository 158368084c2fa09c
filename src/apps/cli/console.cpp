#include <cstdio>

#include "apps/cli/commands.hpp"
#include "base/error.hpp"
#include "experiment/attach.hpp"
#include "experiment/link_file.hpp"
#include "experiment/omitted_data.hpp"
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

experiment::Link read_link_with_data(const std::string& link, const lab::Upload& upload) {
  const lab::Lab& lab = experiment::lab_of(link, all_labs());
  // A link from a sweep has all its settings already, so it takes only the data from the file.
  if (omits_data(experiment::split_fields(experiment::fragment_of(link)), lab)) {
    return experiment::read_link(experiment::restore_data(link, lab, upload), all_labs());
  }
  if (io::extension_of(upload.name) == ".lateral") {
    throw BadInput("--data takes a .lateral file only for a link from a sweep on that file's data.");
  }
  return experiment::attach(link, all_labs(), upload);
}

}  // namespace

experiment::Link open_link(const Options& options) {
  const std::string text = experiment::link_argument(options.link);
  experiment::Link link = options.data.empty() ? session::read_link_or_lesson(text, all_labs())
                                               : read_link_with_data(text, read_upload(options));
  // The command line shows no lesson, but it refuses a link with a bad one, as the screen does.
  session::read_lesson_position(link.experiment.view);
  return link;
}

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw FileError("Cannot write to standard output.");
  }
}

void tell(std::string_view message) {
  std::fputs(text::format("lateral: {}\n", message).c_str(), stderr);
}

void warn(std::span<const std::string> warnings) {
  for (const std::string& warning : warnings) tell(warning);
}

}  // namespace lateral::cli
