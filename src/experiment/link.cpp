#include "experiment/link.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "base/error.hpp"
#include "experiment/fields.hpp"
#include "experiment/omitted_data.hpp"
#include "experiment/plan.hpp"
#include "experiment/view_keys.hpp"

namespace lateral::experiment {

namespace {

/// Removes a field such as `v` or `check` from the list, and returns its value.
std::optional<std::string> take_field(std::vector<Field>& fields, std::string_view key) {
  std::optional<std::string> taken;
  for (const Field& field : fields) {
    if (field.key != key) continue;
    const std::string value = text::replace_all(text::lower(field.value), " ", "");
    if (taken && *taken != value) {
      throw given_twice(key, *taken, value);
    }
    taken = value;
  }
  std::erase_if(fields, [&](const Field& field) { return field.key == key; });
  return taken;
}

void check_version(const std::optional<std::string>& version) {
  if (!version || text::to_number(*version) == format_version) return;
  if (text::to_number(*version) > format_version) {
    throw BadInput("This link has v={}, so a newer Lateral made it. This one reads v={}.", *version, format_version);
  }
  throw BadInput("v cannot be {}. It must be {}.", text::quote(*version), format_version);
}

Experiment find_preset(const std::optional<std::string>& key, lab::Labs labs) {
  std::vector<std::string> keys;
  for (const lab::Lab* lab : labs) {
    for (const lab::Preset& preset : lab->presets) {
      if (preset.key == key) return from_preset(*lab, preset);
      keys.emplace_back(preset.key);
    }
  }
  if (!key)
    throw BadInput("This link names no preset, and may have been cut short. It needs preset= and one of {}.",
                   text::list(keys, "or"));
  throw BadInput("preset cannot be {}. It must be {}.", text::quote(*key), text::list(keys, "or"));
}

Check read_check(const std::string& digits) {
  std::uint64_t both = 0;
  const char* const end = digits.data() + digits.size();
  if (digits.size() != 16 || std::from_chars(digits.data(), end, both, 16).ptr != end) {
    throw BadInput("check cannot be {}. It must be 16 hex digits; remove it to open the link unchecked.",
                   text::quote(digits));
  }
  return {static_cast<std::uint32_t>(both >> 32), static_cast<std::uint32_t>(both)};
}

/// Writes the fields that add, remove or pin a whole run, or remove the preset's changes at a step, such as `b=off`,
/// `b=pinned` and `at500=off`. These fields are called switches. Each switch is also applied to `preset`, so that the
/// run's values can then be compared with the preset's remaining values.
void write_switches(const Experiment& experiment, int run, Experiment& preset, std::vector<std::string>& fields) {
  std::set<Step> removed_steps;
  for (const auto& [address, value] : preset.values) {
    if (address.run == run && experiment.find(address) == nullptr) removed_steps.insert(address.at);
  }
  const auto write = [&](const std::string& field) {
    fields.push_back(field);
    preset = with_link_text(std::move(preset), field);
  };
  const bool has_no_values =
      std::ranges::none_of(experiment.values, [&](const auto& entry) { return entry.first.run == run; });
  const RunMode mode = experiment.runs[run];
  if (run == 0) {
    for (const Step at : removed_steps) write(text::format("at{}=off", at));
  } else if (mode == RunMode::pinned) {
    write(text::format("{}=pinned", run_name(run)));
  } else if (mode == RunMode::absent) {
    if (preset.runs[run] != mode) write(text::format("{}=off", run_name(run)));
  } else if (!removed_steps.empty()) {
    write(text::format("{}=new", run_name(run)));
  } else if (has_no_values && preset.runs[run] != mode) {
    write(text::format("{}=on", run_name(run)));
  }
}

/// The fields that decide what is trained: the preset, and how the runs differ from it.
std::vector<std::string> run_fields(const Experiment& experiment) {
  Experiment preset = from_preset(*experiment.lab, *experiment.preset);
  std::vector<std::string> fields{write_field("preset", experiment.preset->key)};
  for (int run = 0; run < max_runs; ++run) {
    write_switches(experiment, run, preset, fields);
    std::set<Address> addresses;
    for (const auto* source : {&experiment.values, &std::as_const(preset).values}) {
      for (const auto& [address, value] : *source) {
        if (address.run == run) addresses.insert(address);
      }
    }
    for (const Address& address : addresses) {
      const Value& value = *experiment.find(address);
      const Value* const given = preset.find(address);
      if (given == nullptr || *given != value) fields.push_back(write_field(address.key(), write_value(value)));
    }
  }
  return fields;
}

Check check_of(std::span<const std::string> fields, std::optional<Step> step, std::uint32_t state) {
  Hash hash;
  for (const std::string& field : fields) hash.add(field);
  hash.add(step.value_or(from_start));
  return {hash.value(), state};
}

}  // namespace

std::string Check::text() const {
  return text::format("{:08x}{:08x}", settings, state);
}

Check make_check(const Experiment& experiment, std::uint32_t state) {
  return check_of(run_fields(experiment), experiment.step, state);
}

void take_version(std::vector<Field>& fields) {
  check_version(take_field(fields, "v"));
}

std::string take_answers(std::vector<Field>& fields) {
  const Parameter parameter{.key = "answers", .domain = TextFormat{.max_bytes = 20'000, .keeps_spaces = true}};
  std::optional<std::string> answers;
  for (const Field& field : fields) {
    if (field.key != parameter.key) continue;
    if (answers && *answers != field.value) throw given_twice(field.key, *answers, field.value);
    answers = std::get<std::string>(value_or_throw(parse_value(parameter, field.value)));
  }
  std::erase_if(fields, [&](const Field& field) { return field.key == parameter.key; });
  return answers.value_or("");
}

const lab::Lab& lab_of(std::string_view link, lab::Labs labs) {
  std::vector<Field> fields = split_fields(fragment_of(link));
  return *find_preset(take_field(fields, "preset"), labs).lab;
}

Link read_link(std::string_view link, lab::Labs labs, std::string_view addition) {
  std::vector<Field> fields = split_fields(fragment_of(link));
  take_version(fields);
  const std::optional<std::string> digits = take_field(fields, "check");
  if (std::ranges::contains(fields, hand_in_key, &Field::key)) {
    throw BadInput("This is a hand-in, which holds a run for each answer. Open it in the page or the desktop program.");
  }
  Link result{.experiment = find_preset(take_field(fields, "preset"), labs), .answers = take_answers(fields)};
  Experiment& experiment = result.experiment;
  if (omits_data(fields, *experiment.lab)) {
    throw BadInput(
        "This link is from a sweep on someone's own data, and does not hold that data. Give it to lateral run with the "
        "sweep's --data and columns, or with --data and a .lateral file that holds the data.");
  }
  apply_fields(experiment, fields, labs);
  apply_fields(experiment, split_fields(addition));
  result.warnings = warnings_about(experiment, make_plans(experiment));
  check_view(experiment, labs);

  if (digits) {
    const Check check = read_check(*digits);
    // Only the hashes of the settings are compared, so the state that is passed does not matter.
    result.edited = make_check(experiment, 0).settings != check.settings;
    if (result.edited) {
      result.warnings.emplace_back("This link was edited or cut short after it was made, so it cannot be verified.");
    } else {
      result.expected_state = check.state;
    }
  }
  return result;
}

std::string write_edit(const Edit& edit) {
  std::vector<std::string> fields;
  for (const Setting& setting : edit) fields.push_back(write_field(setting.address.key(), write_value(setting.value)));
  return text::join(fields, "&");
}

std::string write_link(const Experiment& experiment, std::optional<std::uint32_t> state) {
  std::vector<std::string> fields = run_fields(experiment);
  std::string link = text::format("v={}&", format_version);
  if (state) link += text::format("check={}&", check_of(fields, experiment.step, *state).text());

  const Settings preset_view = from_preset(*experiment.lab, *experiment.preset).view;
  for (const Parameter* parameter : parameters_of(*experiment.lab)) {
    const Value& value = experiment.view[*parameter];
    if (value != preset_view[*parameter]) fields.push_back(write_field(parameter->key, write_value(value)));
  }
  // The step comes last and is covered by the check, so a link that was cut short anywhere fails its check.
  if (experiment.step) fields.push_back(text::format("step={}", *experiment.step));
  return link + text::join(fields, "&");
}

}  // namespace lateral::experiment
