#include "support/session.hpp"

#include "base/error.hpp"
#include "session/editing.hpp"

using namespace lateral;
using namespace lateral::session;
using namespace lateral::testing;

namespace {

void act_at_random(TestSession& session, numerics::Random& random) {
  const Parameter& parameter = *pick(random, session.experiment().lab->parameters);
  const int kind = random.integer_below(10);
  if (kind < 4) {
    session.set(parameter.key, any_value(random, parameter),
                random.integer_below(3) == 0 ? Phase::dragging : Phase::done);
  } else if (kind < 6) {
    session.perform(action::Seek{random.integer_below(static_cast<int>(session.player().run_length().steps) + 1)});
  } else if (kind == 6 && !change_markers(session.experiment()).empty()) {
    session.perform(action::RemoveValue{pick(random, change_markers(session.experiment())).address});
  } else {
    using enum Command;
    session.perform(pick(random, std::array{play_or_pause, pause, step_forward, step_back, go_to_start, go_to_end, undo,
                                            undo, redo, toggle_change_from_here, pin_run, add_control_run, next_seed}));
  }
  for (int slices = random.integer_below(3); slices > 0; --slices) session.work(0);
}

}  // namespace

TEST_CASE("any sequence of seeks, edits, undos and pauses ends as a straight run of its link") {
  for (int trial = 0; trial < 40; ++trial) {
    numerics::Random random(5, numerics::Stream::setup, trial);
    TestSession session(trial % 2 == 0 ? "preset=masks-fig2&steps=900&side=7"
                                       : "preset=experts-compare&epochs=20&experts=9");
    for (int turn = 0; turn < 40; ++turn) {
      act_at_random(session, random);
      if (turn % 10 != 9) continue;
      session.perform(Command::pause);
      session.train_to_step();
      const std::string link = session.link();
      CAPTURE(link);
      CHECK(read(link).expected_state == state_of(link));
    }
  }
}

TEST_CASE("a drag is one entry in the history, and the camera is none") {
  TestSession session("preset=masks-fig2&steps=100");
  CHECK_FALSE(session.history().can_undo());
  for (const char* beta : {"2.5", "2", "1.5"}) session.set("beta", beta, Phase::dragging);
  session.set("beta", "1.5");
  session.set("turn", "10");
  session.set("units", "4");
  session.perform(Command::undo);
  session.perform(Command::undo);
  CHECK(session.fields() == "preset=masks-fig2&steps=100");
  CHECK_FALSE(session.history().can_undo());
  session.perform(Command::redo);
  CHECK(session.fields() == "preset=masks-fig2&beta=1.5&steps=100&turn=10");
}

TEST_CASE("a control moves the value in effect, or adds a change from here") {
  TestSession session("preset=masks-fig2&step=500");
  session.perform(Command::toggle_change_from_here);
  session.set("rate", "0.01");
  session.set("units", "4");
  session.perform(Command::toggle_change_from_here);
  session.perform(action::Seek{900});
  session.set("rate", "0.02");
  CHECK(session.fields() == "preset=masks-fig2&units=4&at500.rate=0.02");
  REQUIRE(change_markers(session.experiment()).size() == 1);
  session.perform(action::RemoveValue{change_markers(session.experiment()).front().address});
  CHECK(session.fields() == "preset=masks-fig2&units=4");
}

TEST_CASE("a pinned run stays as it was while run a is edited") {
  TestSession session("preset=masks-fig2&steps=300&at100.rate=0.01");
  session.perform(Command::pin_run);
  session.perform(action::FollowLink{"beta=1&at200.rate=0.2&seed=3"});
  CHECK(session.fields() ==
        "preset=masks-fig2&beta=1&seed=3&steps=300&at100.rate=0.01&at200.rate=0.2&"
        "b=pinned&b.beta=3&b.rate=0.05&b.at100.rate=0.01");
  session.set("beta", "3");
  CHECK(session.fields().find("beta") == std::string::npos);
}

TEST_CASE("bad input changes nothing and says why") {
  TestSession session("preset=masks-fig2&steps=100");
  session.set("units", "0");
  CHECK_FALSE(session.open("preset=none", WithoutStep::play));
  CHECK(session.fields() == "preset=masks-fig2&steps=100");
  CHECK(session.notices().at(0).text.starts_with("units cannot be"));
  session.set("units", "2");
  CHECK(session.notices().empty());
}

TEST_CASE("a link is verified when its step is reached, until it is edited") {
  TestSession sender("preset=experts-compare&epochs=4");
  sender.train_to_step();
  TestSession receiver(sender.link());
  CHECK(receiver.verification() == Verification::pending);
  receiver.train_to_step();
  CHECK(receiver.verification() == Verification::verified);
  CHECK(receiver.report().finish().verified == true);
  receiver.set("zeta", "1");
  CHECK(receiver.verification() == Verification::none);

  REQUIRE(receiver.open(sender.link({.from_start = true}), WithoutStep::play));
  CHECK(receiver.player().playing());
  receiver.perform(Command::go_to_end);
  receiver.train_to_step();
  CHECK(receiver.verification() == Verification::verified);
}

TEST_CASE("a report is of a true moment, even in the middle of a seek") {
  TestSession session("preset=masks-fig2&steps=5000000&b.beta=1");
  CHECK(session.report().finish().run_results.front().step == 0);
  session.perform(action::Seek{100});
  session.train_to_step();
  session.perform(Command::go_to_end);
  session.work(0.002);
  const std::string link = session.report().finish().link;
  CHECK(link.ends_with("step=100"));
  CHECK(run(link).verified == true);
}

TEST_CASE("every preset shows its figures, and then has no more work") {
  for (const lab::Lab* lab : all_labs()) {
    for (const lab::Preset& preset : lab->presets) {
      CAPTURE(preset.key);
      TestSession session(experiment::write_field("preset", preset.key) + "&step=50");
      session.finish_all_work();
      CHECK(session.notices().empty());
      CHECK(session.scheduler().figure_cards().size() >= 2);
      for (const FigureCard& card : session.scheduler().figure_cards())
        CHECK_FALSE(session.figure(card.key).panels.empty());
      const auto revision = session.revision();
      CHECK_FALSE(session.work(0.001));
      CHECK(session.revision() == revision);
    }
  }
}

TEST_CASE("a slider's value reaches the run without any link text being parsed") {
  // The preset's link text is made unreadable once the session is open, so parsing it again would be refused.
  std::string preset_text = "steps=100&side=7&units=4";
  lab::Lab lab = *all_labs().front();
  lab.presets = {{.key = "only", .settings = preset_text}};
  const std::array<const lab::Lab*, 1> labs{&lab};
  TestSession session("preset=only", labs);
  std::ranges::fill(preset_text, '?');

  const Parameter& beta = *experiment::find_parameter(lab, "beta");
  session.perform(action::Set{{beta, 2.0}}, Phase::dragging);
  session.finish_all_work();
  CHECK(session.notices().empty());
  CHECK(session.player().scene().runs.front().settings.number(beta) == 2);
}

TEST_CASE("a typed action is refused if its value is out of range, or is for another lab") {
  TestSession session("preset=masks-fig2&steps=100");
  session.perform(action::Set{{*experiment::find_parameter(*all_labs()[0], "units"), 2.5}});
  CHECK(session.notices().at(0).text.starts_with("units cannot be \"2.5\""));
  session.perform(action::Set{{*experiment::find_parameter(*all_labs()[1], "rate"), 0.1}});
  CHECK(session.notices().at(0).text == "The masks lab has no such setting as rate.");
  CHECK(session.fields() == "preset=masks-fig2&steps=100");
}
