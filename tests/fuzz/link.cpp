#include "experiment/link_file.hpp"
#include "fuzz.hpp"
#include "session/hand_in.hpp"

using namespace lateral;

namespace {

/// The canonical link must give the same experiment, pass its check, and be written the same way again.
void check_round_trip(const experiment::Experiment& first) {
  try {
    const std::string written = experiment::write_link(first, 1);
    const experiment::Link second = experiment::read_link(written, all_labs());
    fuzz::require(second.experiment.same_runs(first) && second.experiment.view == first.view && !second.edited);
    fuzz::require(experiment::write_link(second.experiment, 1) == written);
  } catch (const BadInput&) {
    std::abort();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz::feed(data, size, [](std::string_view input) {
    const auto saved = experiment::saved_link(input.starts_with("<svg") ? "figure.svg" : "link.lateral", input);
    if (const auto hand_in = session::read_hand_in(saved ? *saved : input, all_labs());
        hand_in && !hand_in->is_answers_link)
      return;
    const experiment::Link link = session::read_link_or_lesson(saved ? *saved : input, all_labs());
    check_round_trip(link.experiment);
    session::split_state(link.experiment);
    // Training takes far longer than reading, so only some links are trained.
    if (input.size() % 16 == 0) fuzz::train_briefly(link);
  });
}
