#include "session/sharing.hpp"

#include <algorithm>
#include <cctype>

#include "base/error.hpp"
#include "experiment/link_file.hpp"
#include "figure/svg.hpp"

namespace lateral::session {

const lab::Preset& description_of(const experiment::Experiment& experiment) {
  static constexpr lab::Preset own{.key = "own-data",
                                   .title = "Own data",
                                   .caption =
                                       "A table or a picture travels inside this experiment’s link. Nothing was "
                                       "uploaded, and whoever has the link can repeat the run exactly."};
  return holds_data(experiment) ? own : *experiment.preset;
}

std::string_view title_of(const State& state) {
  const std::string& title = state.assignment.title;
  return title.empty() ? description_of(state.experiment).title : title;
}

std::string safe_file_stem(std::string_view words) {
  constexpr std::size_t max_bytes = 60;
  std::string stem;
  for (const unsigned char byte : text::lower(words)) {
    if (stem.size() >= max_bytes && !text::is_continuation_byte(static_cast<char>(byte))) break;
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      stem += static_cast<char>(byte);
    } else if (!stem.empty() && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem;
}

std::string file_stem(const State& state) {
  const std::string stem = safe_file_stem(state.assignment.title);
  return stem.empty() ? std::string(description_of(state.experiment).key) : stem;
}

std::string iframe_snippet(std::string_view address, std::string_view title) {
  return text::format(R"(<iframe src="{}" title="{}" width="100%" height="720" style="border: 0" )"
                      R"(allow="clipboard-write"></iframe>)",
                      figure::escape_markup(address), figure::escape_markup(title));
}

std::string saved_page(std::string page, std::string_view fragment) {
  const std::size_t tag = page.find(experiment::page_slot);
  const std::size_t end = page.find("</script>", tag);
  if (end == std::string::npos) throw BadInput("This copy of Lateral's page has no place for an experiment.");
  // A link that Lateral wrote never holds a <, so it cannot end the script element.
  const std::size_t start = tag + experiment::page_slot.size();
  return page.replace(start, end - start, fragment);
}

}  // namespace lateral::session
