#include "experiment/plan.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "experiment/edit.hpp"
#include "experiment/fields.hpp"

namespace lateral::experiment {

namespace {

using Entry = decltype(Experiment::values)::value_type;

bool is_matched(const lab::Lab& lab, const Entry& entry) {
  return can_be_matched(lab, *entry.first.parameter) && std::holds_alternative<std::string>(*entry.second);
}

/// A run's settings at one step: the inherited settings, overridden by the run's own latest value of each parameter.
Settings settings_at(const Experiment& experiment, int run, Step step, const Settings& inherited) {
  std::map<const Parameter*, const Entry*> latest;
  for (const Entry& entry : experiment.values) {
    if (entry.first.run == run && entry.first.at <= step) latest[entry.first.parameter] = &entry;
  }
  Settings settings = inherited;
  bool match = false;
  for (const auto& [parameter, entry] : latest) {
    if (is_matched(*experiment.lab, *entry)) {
      match = true;
    } else {
      settings.set(*parameter, entry->second);
    }
  }
  return match ? experiment.lab->rate_matching->match(std::move(settings), inherited) : settings;
}

lab::RunLength run_length_of(const Experiment& experiment, int run) {
  const Settings run_a = settings_at(experiment, 0, from_start, {});
  return experiment.lab->run_length(settings_at(experiment, run, from_start, run_a));
}

void check_stages(const lab::Lab& lab, const Plan& plan) {
  if (lab.check == nullptr) return;
  for (const auto& [step, settings] : plan.stages) {
    const Expected<void> checked = attempt([&] { lab.check(settings); });
    if (checked) continue;
    if (plan.index == 0 && step == from_start) value_or_throw(checked);
    const std::string since = step == from_start ? "" : text::format(", from step {}", step);
    throw BadInput("In run {}{}: {}", run_name(plan.index), since, checked.error().what());
  }
}

/// A run has a stage wherever it or run a has a change. To make run a's own plan, pass as `run_a` a plan that holds
/// only the defaults.
Plan make_plan(const Experiment& experiment, int run, const Plan& run_a) {
  Plan plan{.index = run, .run_length = run_length_of(experiment, run)};
  std::map<Step, const Settings*> inherited;
  for (const auto& [step, settings] : run_a.stages) {
    inherited[step == from_start ? step : step * plan.run_length.steps_per_epoch / run_a.run_length.steps_per_epoch] =
        &settings;
  }
  for (const auto& [step, settings] : inherited) plan.stages.try_emplace(step);
  for (const auto& [address, value] : experiment.values) {
    if (address.run == run) plan.stages.try_emplace(address.at);
  }
  plan.stages.erase(plan.stages.upper_bound(plan.run_length.steps), plan.stages.end());
  for (auto& [step, settings] : plan.stages) {
    settings = settings_at(experiment, run, step, *std::prev(inherited.upper_bound(step))->second);
  }
  check_stages(*experiment.lab, plan);
  return plan;
}

/// Whether the link itself gives this value, rather than taking it from its preset.
bool differs_from_preset(const Experiment& preset, const Entry& entry) {
  const Value* const given = preset.find(entry.first);
  return given == nullptr || *given != *entry.second;
}

const Plan& plan_of(std::span<const Plan> plans, int run) {
  return *std::ranges::find(plans, run, &Plan::index);
}

}  // namespace

Step Plan::step_at_same_epoch(const Plan& other, Step step) const {
  return std::min(run_length.steps, step * run_length.steps_per_epoch / other.run_length.steps_per_epoch);
}

std::vector<Plan> make_plans(const Experiment& experiment) {
  const auto changes =
      std::ranges::count_if(experiment.values, [](const Entry& entry) { return entry.first.at != from_start; });
  if (changes > max_changes) throw BadInput("This link has {} changes, and the limit is 1,000.", changes);

  std::vector<Plan> plans{make_plan(experiment, 0, {.stages = {{from_start, {}}}})};
  for (int run = 1; run < max_runs; ++run) {
    if (experiment.runs[run] != RunMode::absent) plans.push_back(make_plan(experiment, run, plans.front()));
  }

  const Step end = plans.front().run_length.steps;
  if (experiment.step > end)
    throw BadInput("step={} is past the end of the run. It must be from 0 to {}.", *experiment.step, end);
  for (const Entry& entry : experiment.values) {
    const Step run_end = plan_of(plans, entry.first.run).run_length.steps;
    // A link may shorten a run so that a change in its preset is never reached. The preset's change then causes only a
    // warning.
    if (entry.first.at > run_end && differs_from_preset(from_preset(*experiment.lab, *experiment.preset), entry)) {
      throw BadInput("{} is past the end of the run, at step {}.", entry.first.key(), run_end);
    }
  }
  return plans;
}

int drop_late_changes(Experiment& experiment) {
  std::array<Step, max_runs> ends{};
  for (int run = 0; run < max_runs; ++run) ends[run] = run_length_of(experiment, run).steps;
  return static_cast<int>(
      std::erase_if(experiment.values, [&](const Entry& entry) { return entry.first.at > ends[entry.first.run]; }));
}

std::optional<Step> first_difference(const Plan& one, const Plan& other) {
  const auto [mine, theirs] = std::ranges::mismatch(one.stages, other.stages);
  if (mine == one.stages.end()) return theirs == other.stages.end() ? std::nullopt : std::optional(theirs->first);
  return theirs == other.stages.end() ? mine->first : std::min(mine->first, theirs->first);
}

std::vector<std::string> warnings_about(const Experiment& experiment, std::span<const Plan> plans) {
  std::vector<std::string> warnings;
  for (const auto& [address, value] : experiment.values) {
    if (address.at > plan_of(plans, address.run).run_length.steps) {
      warnings.push_back(text::format("The preset's {} has no effect: the run ends before it.", address.key()));
    }
  }
  const Experiment preset = from_preset(*experiment.lab, *experiment.preset);
  for (const Entry& entry : experiment.values) {
    if (!differs_from_preset(preset, entry)) continue;
    const Address& address = entry.first;
    const auto uses_it = [&](const Plan& plan) {
      const auto applies = [&](const auto& stage) { return stage.second.applies(*address.parameter); };
      return (address.run == 0 || address.run == plan.index) && std::ranges::any_of(plan.stages, applies);
    };
    if (std::ranges::none_of(plans, uses_it)) {
      warnings.push_back(text::format("{} has no effect here: it applies only when {}.", address.key(),
                                      describe_conditions(*address.parameter)));
    }
  }
  return warnings;
}

}  // namespace lateral::experiment
