#include "session/action_text.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "experiment/fields.hpp"

namespace lateral::session {

namespace {

Action parse_set(const lab::Lab& lab, std::string_view argument) {
  const std::vector<experiment::Field> fields = experiment::split_fields(argument);
  if (fields.size() != 1) return action::FollowLink{std::string(argument)};
  return action::Set{experiment::read_setting(lab, fields.front())};
}

Action parse_preset(lab::Labs labs, std::string_view key) {
  const experiment::Experiment preset = experiment::read_link(experiment::write_field("preset", key), labs).experiment;
  return action::OpenPreset{preset.lab, preset.preset};
}

Expected<Action> parse_lab(lab::Labs labs, std::string_view key) {
  const auto lab = std::ranges::find(labs, key, &lab::Lab::key);
  if (lab == labs.end()) return refuse("There is no lab called {}.", text::quote(key));
  return action::OpenLab{*lab};
}

Action parse_removal(const lab::Lab& lab, std::string_view key) {
  if (const std::optional<int> run = experiment::read_compared_run(key)) return action::RemoveRun{*run};
  return action::RemoveValue{experiment::read_address(lab, key)};
}

Expected<Action> parse_answer_index(std::string_view typed) {
  const Parameter index{.key = "The answer's number", .domain = IntegerRange{.high = 1'000'000}};
  return parse_value(index, typed).transform([](const Value& value) -> Action {
    return action::OpenReceivedRun{static_cast<int>(std::get<double>(value))};
  });
}

std::string argument_of(const Action& action) {
  return std::visit(Overloaded{
                        [](Command) { return std::string(); },
                        [](const action::Seek& seek) { return std::to_string(seek.step); },
                        [](const action::Set& set) { return experiment::write_edit({set.setting}); },
                        [](const action::ApplyEdit& apply) { return experiment::write_edit(apply.edit); },
                        [](const action::FollowLink& follow) { return follow.link_text; },
                        [](const action::OpenPreset& open) { return std::string(open.preset->key); },
                        [](const action::OpenLab& open) { return std::string(open.lab->key); },
                        [](const action::RemoveRun& remove) { return std::string(1, run_name(remove.run)); },
                        [](const action::RemoveValue& remove) { return remove.address.key(); },
                        [](const action::ToggleFigure& toggle) { return toggle.key; },
                        [](const action::OpenLesson& open) { return open.key; },
                        [](const action::OpenOwnLesson& open) { return open.markdown; },
                        [](const action::WriteAnswer& write) { return write.text; },
                        [](const action::SetStudentName& set) { return set.text; },
                        [](const action::ContinueWork& work) { return work.id; },
                        [](const action::RemoveWork& work) { return work.id; },
                        [](const action::OpenReceivedRun& open) { return std::to_string(open.answer); },
                    },
                    action);
}

}  // namespace

Expected<Action> parse_action(const Session& session, std::string_view name, std::string_view argument) {
  const auto command = std::ranges::find(all_commands(), name, &CommandInfo::name);
  if (command != all_commands().end()) return command->command;

  const lab::Lab& lab = *session.experiment().lab;
  if (name == action::Seek::name) return parse_typed_step(session.player().run_length(), argument);
  if (name == action::Set::name) return attempt([&] { return parse_set(lab, argument); });
  if (name == action::FollowLink::name) return action::FollowLink{std::string(argument)};
  if (name == action::OpenPreset::name) return attempt([&] { return parse_preset(session.labs(), argument); });
  if (name == action::OpenLab::name) return parse_lab(session.labs(), argument);
  if (name == action::RemoveRun::name) return attempt([&] { return parse_removal(lab, argument); });
  if (name == action::ToggleFigure::name) return action::ToggleFigure{std::string(argument)};
  if (name == action::OpenLesson::name) return action::OpenLesson{std::string(argument)};
  if (name == action::OpenOwnLesson::name) return action::OpenOwnLesson{std::string(argument)};
  if (name == action::WriteAnswer::name) return action::WriteAnswer{std::string(argument)};
  if (name == action::SetStudentName::name) return action::SetStudentName{std::string(argument)};
  if (name == action::ContinueWork::name) return action::ContinueWork{std::string(argument)};
  if (name == action::RemoveWork::name) return action::RemoveWork{std::string(argument)};
  if (name == action::OpenReceivedRun::name) return parse_answer_index(argument);
  return refuse("There is no action called {}.", text::quote(name));
}

ActionText write_action(const Action& action) {
  const Overloaded name_of{[](Command command) { return info_of(command).name; },
                           []<typename Other>(const Other&) { return Other::name; }};
  return {std::visit(name_of, action), argument_of(action)};
}

Expected<Action> parse_typed_value(const Parameter& parameter, std::string_view typed) {
  return parse_value(parameter, typed).transform([&](Value value) -> Action {
    return action::Set{{parameter, std::move(value)}};
  });
}

Expected<Action> parse_typed_step(lab::RunLength length, std::string_view typed) {
  const Parameter step{.key = "step", .domain = IntegerRange{.high = length.steps}};
  return parse_value(step, typed).transform([](const Value& value) -> Action {
    return action::Seek{static_cast<Step>(std::get<double>(value))};
  });
}

}  // namespace lateral::session
