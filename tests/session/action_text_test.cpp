#include "session/action_text.hpp"

#include "support/session.hpp"

namespace lateral::session {

// Scripts call these names, so they must never change.
TEST_CASE("every action that a script can name is read, and is written back the same") {
  const testing::TestSession session("preset=masks-fig2&steps=100");
  std::vector<ActionText> calls{
      {"seek", "50"},      {"edit", "beta=2&b=off"}, {"set", "beta=2"},        {"set", "b.at5.rate=0.1"},
      {"lab", "experts"},  {"remove", "b"},          {"remove", "at5.rate"},   {"preset", "experts-vq"},
      {"figure", "masks"}, {"lesson", "pca"},        {"own-lesson", "# Mine"}, {"answer", "Because"},
      {"name", "Ana"},     {"continue-work", "1"},   {"remove-work", "1"},     {"open-run", "2"}};
  for (const char* name :
       {"play",        "pause",       "step",         "back",        "restart",      "end",
        "new-seed",    "undo",        "redo",         "from-here",   "pin",          "control",
        "lesson-next", "lesson-back", "lesson-close", "stop",        "resume",       "dismiss",
        "hand-in",     "stored-work", "new-work",     "all-answers", "hide-answers", "close-hand-in"}) {
    calls.push_back({name});
  }
  for (const ActionText& call : calls) {
    CAPTURE(call.name);
    const ActionText written = write_action(value_or_throw(parse_action(session, call.name, call.argument)));
    CHECK(written.name == call.name);
    CHECK(written.argument == call.argument);
  }
}

TEST_CASE("a script's mistake is refused with its cause") {
  const testing::TestSession session("preset=masks-fig2&steps=100");
  const auto refusal = [&](std::string_view name, std::string_view argument) {
    const Expected<Action> action = parse_action(session, name, argument);
    return std::string(action ? "accepted" : action.error().what());
  };
  CHECK(refusal("paly", "") == "There is no action called \"paly\".");
  CHECK(refusal("seek", "101") == doctest::Contains("from 0 to 100"));
  CHECK(refusal("set", "rule=hebbb") == doctest::Contains("rule cannot be \"hebbb\""));
  CHECK(refusal("preset", "none") == doctest::Contains("masks-fig4"));
  CHECK(refusal("lab", "none") == "There is no lab called \"none\".");
}

}  // namespace lateral::session
