#include "experiment/link_text.hpp"
#include "fuzz.hpp"

using namespace lateral;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz::feed(data, size, [](std::string_view input) {
    fuzz::train_briefly(
        experiment::read_link("preset=experts-fig4&experts=3", all_labs(), experiment::write_field("formula", input)));
  });
}
