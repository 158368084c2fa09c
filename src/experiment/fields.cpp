#include "experiment/fields.hpp"

#include <algorithm>

#include "experiment/edit.hpp"

namespace lateral::experiment {

namespace {

Step read_step(std::string_view name_in_refusal, std::string_view typed) {
  constexpr Step max_step = 1'000'000'000'000;
  const Parameter step{.key = name_in_refusal, .domain = IntegerRange{.low = 0, .high = max_step}};
  return static_cast<Step>(std::get<double>(value_or_throw(parse_value(step, typed))));
}

/// A key split into its run, its step and its parameter's name. The keys `b` and `at500` have no name.
struct KeyParts {
  int run = 0;
  Step at = from_start;
  std::string_view name;
};

KeyParts split_key(std::string_view key) {
  KeyParts parts{.name = key};
  const auto head = [&] { return parts.name.substr(0, parts.name.find('.')); };
  const auto drop_head = [&] { parts.name.remove_prefix(std::min(parts.name.size(), head().size() + 1)); };
  if (const std::optional<int> run = read_compared_run(head())) {
    parts.run = *run;
    drop_head();
  }
  if (head().size() > 2 && head().starts_with("at") && head()[2] <= '9') {
    parts.at = read_step(text::format("The step in {}", text::quote(key)), head().substr(2));
    drop_head();
  }
  return parts;
}

BadInput unknown_key(const lab::Lab& lab, std::string_view key, std::string_view name, lab::Labs other_labs) {
  std::vector<std::string> keys;
  for (const Parameter* parameter : parameters_of(lab)) keys.emplace_back(parameter->key);
  keys.emplace_back("step");
  const std::string allowed = text::list(keys, "and");
  for (const lab::Lab* other : other_labs) {
    if (find_parameter(*other, name) != nullptr) {
      return BadInput("{} belongs to the {} lab. The {} lab's keys are {}.", name, other->key, lab.key, allowed);
    }
  }
  return BadInput("{} is not a key. The {} lab's keys are {}.", text::quote(key), lab.key, allowed);
}

/// What a field such as `b=pinned` or `at500=off` does to a whole run, or to all of a run's changes at one step.
enum class Switch {
  off,      ///< Removes the run or the changes.
  on,       ///< Adds the run, with any values that the preset gives it.
  renewed,  ///< Adds the run, without the preset's values.
  pinned,   ///< Adds the run as a pinned one, without the preset's values.
};

/// Makes the change that a switch asks for, and returns the switch's value as text.
Value apply_switch(Experiment& experiment, const KeyParts& parts, const Field& field) {
  using Options = std::vector<ChoiceParameter<Switch>::Option>;
  const bool is_for_run = parts.at == from_start;
  const ChoiceParameter<Switch> parameter(
      {.key = field.key},
      is_for_run
          ? Options{{Switch::off, "off"}, {Switch::on, "on"}, {Switch::renewed, "new"}, {Switch::pinned, "pinned"}}
          : Options{{Switch::off, "off"}},
      Switch::off);
  Value value = value_or_throw(parse_value(parameter, field.value));
  if (!is_for_run) {
    experiment.remove_changes(parts.run, parts.at);
    return value;
  }
  const Switch chosen = parameter.meaning_of(value);
  if (chosen != Switch::on) experiment.remove_run(parts.run);
  if (chosen != Switch::off)
    experiment.runs[parts.run] = chosen == Switch::pinned ? RunMode::pinned : RunMode::following;
  return value;
}

}  // namespace

std::optional<int> read_compared_run(std::string_view name) {
  for (int run = 1; run < max_runs; ++run) {
    if (name.size() == 1 && name.front() == run_name(run)) return run;
  }
  return std::nullopt;
}

Address read_address(const lab::Lab& lab, std::string_view key, lab::Labs other_labs) {
  const KeyParts parts = split_key(key);
  const Address address{parts.run, parts.at, find_parameter(lab, parts.name)};
  if (address.parameter == nullptr) throw unknown_key(lab, key, parts.name, other_labs);
  if (address.parameter->timing == Timing::view && parts.name != key) {
    throw BadInput("{} is not allowed: {} is part of the view, which has no runs or steps.", key, parts.name);
  }
  if (address.parameter->timing == Timing::start && parts.at != from_start) {
    throw BadInput("{} is not allowed: {} can only be set at the start.", key, parts.name);
  }
  return address;
}

Setting read_setting(const lab::Lab& lab, const Field& field, lab::Labs other_labs) {
  const Address address = read_address(lab, field.key, other_labs);
  if (can_be_matched(lab, *address.parameter) && text::replace_all(text::lower(field.value), " ", "") == lab::matched) {
    value_or_throw(check_can_match_run_a(address));
    return {address, std::string(lab::matched)};
  }
  // A refusal should name the whole key, such as b.rate, and not just the parameter.
  const std::string whole_key = address.key();
  const Parameter renamed{.key = whole_key, .domain = address.parameter->domain};
  return {address, value_or_throw(parse_value(renamed, field.value))};
}

void apply_fields(Experiment& experiment, std::span<const Field> fields, lab::Labs other_labs) {
  std::map<std::string, Value> given;
  const auto check_not_contradicted = [&](const std::string& key, const Value& value) {
    const Value& first = given.try_emplace(key, value).first->second;
    if (first != value) throw given_twice(key, write_value(first), write_value(value));
  };

  Edit settings;
  for (const Field& field : fields) {
    const KeyParts parts = split_key(field.key);
    if (field.key == "step") {
      experiment.step = read_step(field.key, field.value);
      check_not_contradicted(field.key, static_cast<double>(*experiment.step));
    } else if (parts.name.empty() && !field.key.empty()) {
      check_not_contradicted(field.key, apply_switch(experiment, parts, field));
    } else {
      const Setting& setting = settings.emplace_back(read_setting(*experiment.lab, field, other_labs));
      check_not_contradicted(setting.address.key(), setting.value);
    }
  }

  // The values are set after the switches, because a switch such as b=new removes all of its run's values.
  for (auto& [address, value] : settings) {
    const auto run_switch = given.find(std::string(1, run_name(address.run)));
    if (run_switch != given.end() && run_switch->second == Value("off")) {
      throw BadInput("{} sets a run that {}=off removes. Keep one.", address.key(), run_switch->first);
    }
    experiment.set(address, std::move(value));
  }
}

Experiment with_link_text(Experiment experiment, std::string_view link_text) {
  apply_fields(experiment, split_fields(link_text));
  return experiment;
}

Experiment from_preset(const lab::Lab& lab, const lab::Preset& preset) {
  return with_link_text({.lab = &lab, .preset = &preset}, preset.settings);
}

}  // namespace lateral::experiment
