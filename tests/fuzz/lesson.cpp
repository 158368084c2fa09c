#include "fuzz.hpp"
#include "session/teaching.hpp"

using namespace lateral;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz::feed(data, size, [](std::string_view input) {
    fuzz::require(session::place_in(session::with_own_lesson({}, input, all_labs())).lesson != nullptr);
  });
}
