#include "fuzz.hpp"

using namespace lateral;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz::feed(data, size, [](std::string_view input) {
    const experiment::Experiment first = experiment::read_link(input, all_labs()).experiment;
    try {
      const experiment::Link second = experiment::read_link(experiment::write_link(first, 1), all_labs());
      fuzz::require(second.experiment.same_runs(first) && second.experiment.view == first.view && !second.edited);
    } catch (const BadInput&) {
      std::abort();
    }
  });
}
