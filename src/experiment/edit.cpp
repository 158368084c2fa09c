#include "experiment/edit.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace lateral::experiment {

namespace {

constexpr Step latest_step = 1'000'000'000'000;

Step read_step(std::string_view key, std::string_view typed) {
  const Parameter step{.key = key, .domain = IntegerRange{.low = 0, .high = latest_step}};
  return static_cast<Step>(std::get<double>(value_or_throw(parse_value(step, typed))));
}

/// A key taken apart. `name` is empty in `b` and in `at500`.
struct Path {
  int run = 0;
  Step at = from_start;
  std::string_view name;
};

Path read_path(std::string_view key) {
  Path path{.name = key};
  const auto head = [&] { return path.name.substr(0, path.name.find('.')); };
  const auto drop_head = [&] { path.name.remove_prefix(std::min(path.name.size(), head().size() + 1)); };
  if (head() == "b" || head() == "c") {
    path.run = key.front() - 'a';
    drop_head();
  }
  if (head().size() > 2 && head().starts_with("at") && head()[2] <= '9') {
    path.at = read_step(text::format("The step in {}", text::quote(key)), head().substr(2));
    drop_head();
  }
  return path;
}

[[noreturn]] void refuse_unknown(const lab::Lab& lab, std::string_view key, std::string_view name, lab::Labs labs) {
  std::vector<std::string> keys;
  for (const Parameter* parameter : parameters_of(lab)) keys.emplace_back(parameter->key);
  keys.emplace_back("step");
  const std::string allowed = text::list(keys, "and");
  for (const lab::Lab* other : labs) {
    if (find_parameter(*other, name) != nullptr) {
      throw BadInput("{} belongs to the {} lab. The {} lab's keys are {}.", name, other->key, lab.key, allowed);
    }
  }
  throw BadInput("{} is not a key. The {} lab's keys are {}.", text::quote(key), lab.key, allowed);
}

Value read_value_at(const lab::Lab& lab, const Address& address, std::string_view typed) {
  const bool asks_to_match = lab.rate_matching && address.parameter == lab.rate_matching->rate &&
                             text::replace_all(text::lower(typed), " ", "") == lab::matched;
  if (asks_to_match) {
    if (address.run == 0) throw BadInput("{} cannot be matched: only runs b and c can match run a.", address.key());
    return std::string(lab::matched);
  }
  Parameter as_spelt = *address.parameter;
  const std::string key = address.key();
  as_spelt.key = key;
  return value_or_throw(parse_value(as_spelt, typed));
}

/// `b=off`, `b=pinned` or `at500=off`: something about a run or a step as a whole.
struct Switch {
  Path path;
  std::string word;
};

Switch read_switch(const Path& path, const Field& field) {
  const Choice words = path.at == from_start ? Choice{{{"off"}, {"on"}, {"new"}, {"pinned"}}} : Choice{{{"off"}}};
  return {path, std::get<std::string>(value_or_throw(parse_value({.key = field.key, .domain = words}, field.value)))};
}

void throw_switch(Experiment& experiment, const Switch& which) {
  const int run = which.path.run;
  if (which.path.at != from_start) {
    experiment.remove_changes(run, which.path.at);
    return;
  }
  if (which.word != "on") experiment.remove_run(run);
  if (which.word != "off") experiment.runs[run] = which.word == "pinned" ? Presence::pinned : Presence::following;
}

}  // namespace

Address read_address(const lab::Lab& lab, std::string_view key, lab::Labs labs) {
  const Path path = read_path(key);
  const Address address{path.run, path.at, find_parameter(lab, path.name)};
  if (address.parameter == nullptr) refuse_unknown(lab, key, path.name, labs);
  if (address.parameter->timing == Timing::view && path.name != key) {
    throw BadInput("{} is not allowed: {} is part of the view, which has no runs or steps.", key, path.name);
  }
  if (address.parameter->timing == Timing::start && path.at != from_start) {
    throw BadInput("{} is not allowed: {} can only be set at the start.", key, path.name);
  }
  return address;
}

void apply(Experiment& experiment, std::span<const Field> fields, lab::Labs labs) {
  std::map<std::string, Value> given;
  const auto note = [&](const std::string& key, const Value& value) {
    const Value& first = given.try_emplace(key, value).first->second;
    if (first == value) return;
    throw BadInput("{} is given twice, as {} and as {}. Keep one.", key, text::quote(write_value(first)),
                   text::quote(write_value(value)));
  };

  std::vector<std::pair<Address, Value>> values;
  for (const Field& field : fields) {
    const Path path = read_path(field.key);
    if (field.key == "step") {
      experiment.step = read_step(field.key, field.value);
      note(field.key, static_cast<double>(*experiment.step));
    } else if (path.name.empty() && !field.key.empty()) {
      const Switch which = read_switch(path, field);
      note(field.key, which.word);
      throw_switch(experiment, which);
    } else {
      const Address address = read_address(*experiment.lab, field.key, labs);
      values.emplace_back(address, read_value_at(*experiment.lab, address, field.value));
      note(address.key(), values.back().second);
    }
  }

  // Values come after the switches, which clear what the preset gave.
  for (auto& [address, value] : values) {
    const auto run_switch = given.find(std::string(1, run_name(address.run)));
    if (run_switch != given.end() && run_switch->second == Value("off")) {
      throw BadInput("{} sets a run that {}=off removes. Keep one.", address.key(), run_switch->first);
    }
    experiment.set(address, std::move(value));
  }
}

Experiment edited(Experiment experiment, std::string_view fields) {
  experiment::apply(experiment, split_fields(fields));
  return experiment;
}

Experiment edited(Experiment experiment, const Edit& edit) {
  for (const Setting& setting : edit) experiment.set(setting.address, setting.value);
  return experiment;
}

Experiment start_from(const lab::Lab& lab, const lab::Preset& preset) {
  return edited({.lab = &lab, .preset = &preset}, preset.settings);
}

}  // namespace lateral::experiment
