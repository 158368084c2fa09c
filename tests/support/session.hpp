#pragma once

#include <algorithm>

#include "experiment/link_text.hpp"
#include "session/action_text.hpp"
#include "support/links.hpp"

namespace lateral::testing {

/// A base class is constructed first, so these workers exist before the session that uses them.
struct OwnWorkers {
  experiment::InlineWorkers workers{all_labs()};
};

/// A session that runs its batches on the calling thread.
struct TestSession : OwnWorkers, session::Session {  // NOLINT(misc-multiple-inheritance)
  explicit TestSession(std::string_view link, lab::Labs labs = all_labs()) : Session(labs, workers) {
    value_or_throw(open(link, session::WithoutStep::go_to_end));
  }

  /// Moves the control that has this key, as `lateral.act("set", "key=value")` does.
  void set(std::string_view key, std::string_view value, session::Phase phase = session::Phase::done) {
    perform(parse_action(*this, session::action::Set::name, experiment::write_field(key, value)), phase);
  }

  void train_to_step() {
    while (!player().reached_step()) work(0.001);
  }

  void finish_all_work() {
    while (work(0.01)) {
    }
  }

  /// The link without its version, check and step.
  [[nodiscard]] std::string fields() const {
    return experiment::write_link(join_state(state())).substr(std::string_view("v=1&").size());
  }

  [[nodiscard]] const figure::Figure& figure(std::string_view key) const {
    const auto& cards = scheduler().figure_cards();
    const auto card = std::ranges::find(cards, key, &session::FigureCard::key);
    REQUIRE(card != cards.end());
    REQUIRE(card->figure != nullptr);
    return *card->figure;
  }
};

}  // namespace lateral::testing
