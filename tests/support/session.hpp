#pragma once

#include <algorithm>

#include "experiment/link_text.hpp"
#include "session/action_text.hpp"
#include "session/worksheet.hpp"
#include "support/links.hpp"

namespace lateral::testing {

/// A base class is constructed first, so these exist before the session that uses them.
struct SessionServices {
  session::MemoryStorage device_storage;
  session::MemoryStorage tab_storage;
  experiment::InlineWorkers workers{all_labs()};
};

/// A session that runs its batches on the calling thread.
struct TestSession : SessionServices, session::Session {  // NOLINT(misc-multiple-inheritance)
  explicit TestSession(std::string_view link, lab::Labs labs = all_labs())
      : Session(labs, workers, {device_storage, tab_storage}) {
    value_or_throw(open(link, session::WithoutStep::go_to_end));
  }

  /// Starts as a page does, on storage that other sessions may share.
  TestSession(std::string_view address, session::Storages storages) : Session(all_labs(), workers, storages) {
    value_or_throw(start_tab(address));
  }

  /// Moves the control that has this key, as `lateral.act("set", "key=value")` does.
  void set(std::string_view key, std::string_view value, session::Phase phase = session::Phase::done) {
    perform(parse_action(*this, session::action::Set::name, experiment::write_field(key, value)), phase);
  }

  /// The text in the worksheet's answer box.
  [[nodiscard]] std::string shown_answer() const { return worksheet_for(*this).value().student_answer; }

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
