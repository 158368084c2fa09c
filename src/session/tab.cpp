// What a session does for a browser tab: its address, its history entries, and surviving a reload.
#include <algorithm>

#include "experiment/attach.hpp"
#include "session/json_formats.hpp"
#include "session/session.hpp"

namespace lateral::session {

namespace {

const std::string saved_tab_key = "tab";
const std::string tab_values_prefix = "value.";

/// Turns every entry of a stack into a compact link, and returns those links.
std::vector<std::string> compact_entries(UndoHistory::Stack& stack, LongValues& long_values) {
  std::vector<std::string> links;
  for (UndoHistory::Entry& entry : stack) {
    if (const auto* state = std::get_if<State>(&entry)) entry = long_values.compact(write_link(join_state(*state)));
    links.push_back(std::get<std::string>(entry));
  }
  return links;
}

}  // namespace

std::string Session::address() const {
  return holds_data(without_unused_data(experiment())) ? std::string(address_placeholder) : link();
}

std::string Session::history_entry() {
  // Until the sender's check has been confirmed it is the one to keep, so that a reload gives the same verdict.
  const bool is_unconfirmed = verification_ == Verification::pending || verification_ == Verification::failed;
  const bool keeps_senders_check = is_unconfirmed && opened_link_->experiment.step == player().step();
  return long_values_.compact(write_link(join_state(state_at_current_step()),
                                         keeps_senders_check ? opened_link_->expected_state : player().state_hash()));
}

Expected<void> Session::return_to(std::string_view history_entry) {
  return long_values_.expand(history_entry).and_then([&](const std::string& link) {
    return attempt([&] { open_experiment(link, WithoutStep::play); });
  });
}

void Session::save_tab(std::string_view address) {
  SavedTab tab{
      .address = long_values_.compact(experiment::write_field("address", address)),
      .current = history_entry(),
      .undo = compact_entries(history_.past(), long_values_),
      .redo = compact_entries(history_.future(), long_values_),
      .hand_in = received_ ? long_values_.compact(experiment::write_field("link", received_->hand_in.link)) : "",
      .work_id = work_store_.is_visitor_unknown() ? "" : work_store_.id(),
      .solutions_shown = {work_store_.solutions_shown().begin(), work_store_.solutions_shown().end()},
      .preferences = preferences_};
  std::vector links{tab.current, tab.hand_in};
  const LongValues essential_values = long_values_.used_by(links);
  links.append_range(tab.undo);
  links.append_range(tab.redo);
  long_values_ = long_values_.used_by(links);

  // If there is no room for everything, the data that only Undo needs is left out.
  const auto store = [&](const LongValues& values) {
    const bool stored_values = values.store(storages_.tab, tab_values_prefix);
    return storages_.tab.set(saved_tab_key, write_json(tab)) && stored_values;
  };
  const bool failed = !store(long_values_) && !store(essential_values);
  if (std::exchange(could_not_save_tab_, failed) != failed) ++revision_;
}

Expected<void> Session::start_tab(std::string_view address, PageLoad load) {
  const std::optional<SavedTab> tab = storages_.tab.get(saved_tab_key).and_then(read_tab_json);
  if (tab) {
    if (!tab->work_id.empty()) work_store_.continue_with(tab->work_id);
    for (const std::string& question_id : tab->solutions_shown) work_store_.note_solution_shown(question_id);
  }
  const bool is_reload = tab && (load == PageLoad::reload ||
                                 tab->address == LongValues().compact(experiment::write_field("address", address)));
  if (!is_reload && address.empty()) {
    work_store_.put_named_work_away();
    return {};
  }
  if (!tab) return open(address, WithoutStep::play);

  long_values_.load(storages_.tab, tab_values_prefix);
  if (const auto field = long_values_.expand(tab->hand_in); field && !field->empty()) {
    const auto hand_in = attempt([&] { return read_hand_in(experiment::split_fields(*field).front().value, labs_); });
    if (hand_in && *hand_in) received_ = {**hand_in};
  }
  Expected<void> restored = return_to(tab->current);
  history_ = {{tab->undo.begin(), tab->undo.end()}, {tab->redo.begin(), tab->redo.end()}};
  if (is_reload) preferences_ = tab->preferences;
  if (is_reload && (restored || address.ends_with(address_placeholder))) return restored;
  return open(address, WithoutStep::play);
}

}  // namespace lateral::session
