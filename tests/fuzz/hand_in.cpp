// A hand-in. The input is what its link unpacks to, so that damage gets past the compression and reaches the reader.
#include "session/hand_in.hpp"
#include "fuzz.hpp"
#include "io/pack.hpp"

using namespace lateral;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz::feed(data, size, [](std::string_view input) {
    const session::Work work = session::read_hand_in("hand-in=" + io::pack(input), all_labs())->work;
    for (const session::Answer& answer : work.answers) {
      fuzz::require(text::is_utf8(heading_of(answer.question) + answer.text));
      session::read_link_or_lesson(value_or_throw(work.long_values.expand(answer.run)), all_labs());
    }
  });
}
