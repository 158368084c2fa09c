#include "experiment/attach.hpp"

#include <algorithm>

#include "experiment/link_text.hpp"
#include "experiment/plan.hpp"
#include "experiment/view.hpp"

namespace lateral::experiment {

namespace {

/// The settings that suit the attached data, less those that the link chooses for itself. A link that holds other data
/// chose its settings for that data, so none of its choices is kept.
Edit defaults_left_open(std::string_view link, const lab::UserData& user_data, const lab::Attachment& attachment) {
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

}  // namespace

Link attach(std::string_view link, lab::Labs labs, const lab::Upload& upload) {
  const lab::Lab& lab = lab_of(link, labs);
  if (!lab.user_data) throw BadInput("The {} lab cannot train on a file.", lab.key);
  const lab::Attachment attachment = lab.user_data->attach(upload);
  Edit defaults = defaults_left_open(link, *lab.user_data, attachment);
  const auto read_with_data = [&] {
    Edit edit = attachment.settings;
    edit.append_range(defaults);
    return read_link(link, labs, write_edit(edit));
  };

  // A default that has no effect on any run would only draw a warning.
  const std::vector<Plan> plans = make_plans(read_with_data().experiment);
  std::erase_if(defaults, [&](const Setting& setting) {
    const auto uses_it = [&](const Plan& plan) { return plan.at(from_start).applies(*setting.address.parameter); };
    return std::ranges::none_of(plans, uses_it);
  });

  Link result = read_with_data();
  result.warnings.insert_range(result.warnings.begin(), attachment.notes);
  return result;
}

}  // namespace lateral::experiment
