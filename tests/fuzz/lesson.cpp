#include "fuzz.hpp"
#include "session/state.hpp"

using namespace lateral;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz::feed(data, size, [](std::string_view input) {
    const session::LessonPosition start = session::start_of_custom_lesson(input, all_labs());
    Settings view;
    session::write_lesson_position(start, view);
    fuzz::require(session::read_lesson_position(view) == start);
  });
}
