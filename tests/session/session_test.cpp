#include "support/session.hpp"

#include "base/error.hpp"
#include "experiment/spelling.hpp"

using namespace lateral;
using namespace lateral::session;
using namespace lateral::testing;

namespace {

void act_at_random(TestSession& session, numerics::Random& random) {
  const Parameter& parameter = *pick(random, session.experiment().lab->parameters);
  const int kind = random.below(10);
  if (kind < 4) {
    session.set(parameter.key, any_value(random, parameter), random.below(3) == 0 ? Phase::dragging : Phase::done);
  } else if (kind < 6) {
    session.act("seek", std::to_string(random.below(static_cast<int>(session.run_length().steps) + 1)));
  } else if (kind == 6 && !session.markers().empty()) {
    session.act("remove", pick(random, session.markers()).removal);
  } else {
    session.act(pick(random, std::array{"play", "pause", "step", "back", "restart", "end", "undo", "undo", "redo",
                                        "from-here", "pin", "control", "new-seed"}));
  }
  for (int slices = random.below(3); slices > 0; --slices) session.work(0);
}

}  // namespace

TEST_CASE("any sequence of seeks, edits, undos and pauses ends as a straight run of its link") {
  for (int trial = 0; trial < 40; ++trial) {
    numerics::Random random(5, numerics::Stream::setup, trial);
    TestSession session(trial % 2 == 0 ? "preset=masks-fig2&steps=900&side=7"
                                       : "preset=experts-compare&epochs=20&experts=9");
    for (int action = 0; action < 40; ++action) {
      act_at_random(session, random);
      if (action % 10 != 9) continue;
      session.act("pause");
      session.arrive();
      const std::string link = session.link();
      CAPTURE(link);
      CHECK(read(link).expected_state == state_of(link));
    }
  }
}

TEST_CASE("a drag is one entry in the history, and the camera is none") {
  TestSession session("preset=masks-fig2&steps=100");
  CHECK_FALSE(session.can_undo());
  for (const char* beta : {"2.5", "2", "1.5"}) session.set("beta", beta, Phase::dragging);
  session.set("beta", "1.5");
  session.set("turn", "10");
  session.set("units", "4");
  CHECK(session.commits() == 2);
  session.act("undo");
  session.act("undo");
  CHECK(session.fields() == "preset=masks-fig2&steps=100");
  session.act("redo");
  CHECK(session.fields() == "preset=masks-fig2&beta=1.5&steps=100&turn=10");
}

TEST_CASE("a control moves the value in effect, or adds a change from here") {
  TestSession session("preset=masks-fig2&step=500");
  session.act("from-here");
  session.set("rate", "0.01");
  session.set("units", "4");
  session.act("from-here");
  session.act("seek", "900");
  session.set("rate", "0.02");
  CHECK(session.fields() == "preset=masks-fig2&units=4&at500.rate=0.02");
  REQUIRE(session.markers().size() == 1);
  session.act("remove", session.markers().front().removal);
  CHECK(session.fields() == "preset=masks-fig2&units=4");
}

TEST_CASE("a pinned run stays as it was while run a is edited") {
  TestSession session("preset=masks-fig2&steps=300&at100.rate=0.01");
  session.act("pin");
  session.act("edit", "beta=1&at200.rate=0.2&seed=3");
  CHECK(session.fields() ==
        "preset=masks-fig2&beta=1&seed=3&steps=300&at100.rate=0.01&at200.rate=0.2&"
        "b=pinned&b.beta=3&b.rate=0.05&b.at100.rate=0.01");
  session.set("beta", "3");
  CHECK(session.fields().find("beta") == std::string::npos);
}

TEST_CASE("bad input changes nothing and says why") {
  TestSession session("preset=masks-fig2&steps=100");
  session.set("units", "0");
  CHECK_THROWS_AS(session.open("preset=none", Session::Opening::play), BadInput);
  CHECK(session.fields() == "preset=masks-fig2&steps=100");
  CHECK(session.notices().at(0).text.starts_with("units cannot be"));
  session.set("units", "2");
  CHECK(session.notices().empty());
}

TEST_CASE("a link is verified when its step is reached, until it is edited") {
  TestSession sender("preset=experts-compare&epochs=4");
  sender.arrive();
  TestSession receiver(sender.link());
  CHECK(receiver.verification() == Verification::pending);
  receiver.arrive();
  CHECK(receiver.verification() == Verification::verified);
  CHECK(receiver.report().finish().verified == true);
  receiver.set("zeta", "1");
  CHECK(receiver.verification() == Verification::none);

  receiver.open(sender.link_from_start(), Session::Opening::play);
  CHECK(receiver.playing());
  receiver.act("end");
  receiver.arrive();
  CHECK(receiver.verification() == Verification::verified);
}

TEST_CASE("a report is of a true moment, even in the middle of a seek") {
  TestSession session("preset=masks-fig2&steps=5000000&b.beta=1");
  CHECK(session.report().finish().outcomes.front().step == 0);
  session.act("seek", "100");
  session.arrive();
  session.act("end");
  session.work(0.002);
  const std::string link = session.report().finish().link;
  CHECK(link.ends_with("step=100"));
  CHECK(run(link).verified == true);
}

TEST_CASE("every preset shows its figures, and then rests") {
  for (const lab::Lab* lab : all_labs()) {
    for (const lab::Preset& preset : lab->presets) {
      CAPTURE(preset.key);
      TestSession session(experiment::write_field("preset", preset.key) + "&step=50");
      session.settle();
      CHECK(session.notices().empty());
      CHECK(session.exhibits().size() >= 2);
      for (const Exhibit& exhibit : session.exhibits()) CHECK_FALSE(session.figure(exhibit.key).panels.empty());
      const auto revision = session.revision();
      CHECK_FALSE(session.work(0.001));
      CHECK(session.revision() == revision);
    }
  }
}
