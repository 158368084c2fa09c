#include "fuzz.hpp"

using namespace lateral;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz::feed(data, size, [](std::string_view input) {
    fuzz::train_briefly(
        experiment::attach("preset=experts-fig4", all_labs(), {.name = "table.csv", .bytes = std::string(input)}));
  });
}
