#include "experiment/attach.hpp"

#include <algorithm>

#include "experiment/link_text.hpp"
#include "experiment/plan.hpp"
#include "experiment/sweep.hpp"
#include "experiment/view.hpp"

namespace lateral::experiment {

namespace {

/// The settings that suit the attached data, except those that the link sets. If the link already holds other data, the
/// link's settings were chosen for that other data, so all the defaults are returned.
Edit defaults_to_apply(std::string_view link, const lab::UserData& user_data, const lab::Attachment& attachment) {
  Edit defaults = attachment.defaults;
  if (!attachment.metric.empty()) defaults.emplace_back(view::metric, std::string(attachment.metric));
  if (!attachment.figures.empty()) defaults.emplace_back(view::figures, text::join(attachment.figures, "_"));

  const std::vector<Field> fields = split_fields(fragment_of(link));
  const auto link_sets = [&](const Parameter* parameter) {
    return std::ranges::contains(fields, parameter->key, &Field::key);
  };
  if (!link_sets(user_data.parameter)) {
    std::erase_if(defaults, [&](const Setting& setting) { return link_sets(setting.address.parameter); });
  }
  return defaults;
}

/// Whether any run uses the data at any step, or the sweep varies a parameter that decides whether the data is used.
bool can_use_data(const Experiment& experiment, const Parameter& data) {
  for (const Plan& plan : make_plans(experiment)) {
    if (std::ranges::any_of(plan.stages, [&](const auto& stage) { return stage.second.applies(data); })) return true;
  }
  const std::optional<Sweep> sweep = sweep_in_view(experiment);
  return sweep && std::ranges::any_of(sweep->variations(), [&](const Variation& variation) {
           return std::ranges::contains(data.applies_when, variation.address.parameter, &Condition::parameter);
         });
}

}  // namespace

Link attach(std::string_view link, lab::Labs labs, const lab::Upload& upload) {
  const lab::Lab& lab = lab_of(link, labs);
  if (!lab.user_data) throw BadInput("The {} lab cannot train on a file.", lab.key);
  const lab::Attachment attachment = lab.user_data->attach(upload);
  Edit defaults = defaults_to_apply(link, *lab.user_data, attachment);
  const auto read_with_data = [&] {
    Edit edit = attachment.settings;
    edit.append_range(defaults);
    return read_link(link, labs, write_edit(edit));
  };

  // Defaults that have no effect on any run are dropped, because each would cause a warning.
  const std::vector<Plan> plans = make_plans(read_with_data().experiment);
  std::erase_if(defaults, [&](const Setting& setting) {
    const auto uses_it = [&](const Plan& plan) { return plan.at(from_start).applies(*setting.address.parameter); };
    return std::ranges::none_of(plans, uses_it);
  });

  Link result = read_with_data();
  result.warnings.insert_range(result.warnings.begin(), attachment.notes);
  return result;
}

bool holds_data(const Experiment& experiment) {
  if (!experiment.lab->user_data) return false;
  const Parameter* const data = experiment.lab->user_data->parameter;
  return std::ranges::any_of(experiment.values, [&](const auto& entry) {
    return entry.first.parameter == data && *entry.second != data->default_value;
  });
}

Experiment without_unused_data(Experiment experiment) {
  if (!holds_data(experiment)) return experiment;
  const Parameter& data = *experiment.lab->user_data->parameter;
  if (!can_use_data(experiment, data)) {
    std::erase_if(experiment.values, [&](const auto& entry) { return entry.first.parameter == &data; });
  }
  return experiment;
}

}  // namespace lateral::experiment
