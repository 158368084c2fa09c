#include "session/sharing.hpp"

#include <algorithm>
#include <cctype>

#include "base/error.hpp"
#include "experiment/link_file.hpp"
#include "experiment/view.hpp"
#include "figure/svg.hpp"

namespace lateral::session {

namespace view = experiment::view;

bool holds_data(const experiment::Experiment& experiment) {
  return std::ranges::any_of(experiment.values, [](const auto& entry) {
    return entry.first.parameter->key == "data" && *entry.second != entry.first.parameter->default_value;
  });
}

const lab::Preset& described_as(const experiment::Experiment& experiment) {
  static constexpr lab::Preset own{.key = "own-data",
                                   .title = "Own data",
                                   .caption =
                                       "A table or a picture travels inside this experiment’s link. Nothing was "
                                       "uploaded, and whoever has the link can repeat the run exactly."};
  return holds_data(experiment) ? own : *experiment.preset;
}

std::string_view title_of(const experiment::Experiment& experiment) {
  const std::string& title = experiment.view.text(view::title);
  return title.empty() ? described_as(experiment).title : title;
}

std::string file_stem(const experiment::Experiment& experiment) {
  constexpr std::size_t longest = 60;
  std::string stem;
  for (const unsigned char byte : text::lower(experiment.view.text(view::title))) {
    if (stem.size() >= longest && !text::continues_letter(static_cast<char>(byte))) break;
    if (byte >= 0x80 || std::isalnum(byte) != 0) {
      stem += static_cast<char>(byte);
    } else if (!stem.empty() && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? std::string(described_as(experiment).key) : stem;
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
  // A written link has no <, so it cannot end the script.
  const std::size_t start = tag + experiment::page_slot.size();
  return page.replace(start, end - start, fragment);
}

}  // namespace lateral::session
