#include "experiment/link.hpp"

#include <algorithm>
#include <charconv>
#include <set>

#include "base/error.hpp"
#include "experiment/edit.hpp"
#include "experiment/plan.hpp"
#include "experiment/view_check.hpp"

namespace lateral::experiment {

namespace {

/// Takes a key that is about the link itself out of its fields.
std::optional<std::string> take(std::vector<Field>& fields, std::string_view key) {
  std::optional<std::string> taken;
  for (const Field& field : fields) {
    if (field.key != key) continue;
    const std::string value = text::replace_all(text::lower(field.value), " ", "");
    if (taken && *taken != value) {
      throw BadInput("{} is given twice, as {} and as {}. Keep one.", key, text::quote(*taken), text::quote(value));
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
      if (preset.key == key) return start_from(*lab, preset);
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

/// Writes the switches that take away what the preset has and the experiment has not, and throws them on `base`.
void write_switches(const Experiment& experiment, int run, Experiment& base, std::vector<std::string>& fields) {
  std::set<Step> lost;
  for (const auto& [address, value] : base.values) {
    if (address.run == run && experiment.find(address) == nullptr) lost.insert(address.at);
  }
  const auto write = [&](const std::string& field) {
    fields.push_back(field);
    base = edited(std::move(base), field);
  };
  const bool is_bare =
      std::ranges::none_of(experiment.values, [&](const auto& entry) { return entry.first.run == run; });
  const Presence presence = experiment.runs[run];
  if (run == 0) {
    for (const Step at : lost) write(text::format("at{}=off", at));
  } else if (presence == Presence::pinned) {
    write(text::format("{}=pinned", run_name(run)));
  } else if (presence == Presence::absent) {
    if (base.runs[run] != presence) write(text::format("{}=off", run_name(run)));
  } else if (!lost.empty()) {
    write(text::format("{}=new", run_name(run)));
  } else if (is_bare && base.runs[run] != presence) {
    write(text::format("{}=on", run_name(run)));
  }
}

/// The preset, and how the runs differ from it.
std::vector<std::string> run_fields(const Experiment& experiment) {
  Experiment base = start_from(*experiment.lab, *experiment.preset);
  std::vector<std::string> fields{write_field("preset", experiment.preset->key)};
  for (int run = 0; run < max_runs; ++run) {
    write_switches(experiment, run, base, fields);
    std::set<Address> addresses;
    for (const auto* source : {&experiment.values, &std::as_const(base).values}) {
      for (const auto& [address, value] : *source) {
        if (address.run == run) addresses.insert(address);
      }
    }
    for (const Address& address : addresses) {
      const Value& value = *experiment.find(address);
      const Value* const given = base.find(address);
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

const lab::Lab& lab_of(std::string_view link, lab::Labs labs) {
  std::vector<Field> fields = split_fields(fragment_of(link));
  return *find_preset(take(fields, "preset"), labs).lab;
}

Link read_link(std::string_view link, lab::Labs labs, std::string_view addition) {
  std::vector<Field> fields = split_fields(fragment_of(link));
  check_version(take(fields, "v"));
  const std::optional<std::string> digits = take(fields, "check");
  Link result{.experiment = find_preset(take(fields, "preset"), labs)};
  Experiment& experiment = result.experiment;
  experiment::apply(experiment, fields, labs);
  experiment::apply(experiment, split_fields(addition));
  result.warnings = warnings_about(experiment, make_plans(experiment));
  check_view(experiment);

  if (digits) {
    const Check check = read_check(*digits);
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

  const Settings preset_view = start_from(*experiment.lab, *experiment.preset).view;
  for (const Parameter* parameter : parameters_of(*experiment.lab)) {
    const Value& value = experiment.view[*parameter];
    if (value != preset_view[*parameter]) fields.push_back(write_field(parameter->key, write_value(value)));
  }
  // The step comes last and is in the check, so a link that is cut anywhere says so.
  if (experiment.step) fields.push_back(text::format("step={}", *experiment.step));
  return link + text::join(fields, "&");
}

}  // namespace lateral::experiment
