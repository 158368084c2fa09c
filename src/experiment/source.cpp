#include "experiment/source.hpp"

#include <algorithm>

#include "experiment/plan.hpp"
#include "experiment/spelling.hpp"

namespace lateral::experiment {

namespace {

/// The attachment's edit, with those of its defaults that have an effect and that the link leaves open. A link that
/// holds other data leaves all of them open, as its values were for that.
std::string edit_for(std::string_view link, lab::Labs labs, const lab::Attachment& attachment) {
  if (attachment.defaults.empty()) return attachment.edit;
  const std::vector<Field> own = split_fields(fragment_of(link));
  const auto gives = [&](std::string_view key) { return std::ranges::count(own, key, &Field::key) > 0; };
  std::vector<Field> defaults = split_fields(attachment.defaults);
  if (!gives("data")) std::erase_if(defaults, [&](const Field& field) { return gives(field.key); });
  const auto edit = [&] {
    std::string fields = attachment.edit;
    for (const Field& field : defaults) fields += "&" + write_field(field.key, field.value);
    return fields;
  };

  const Experiment trial = read_link(link, labs, edit()).experiment;
  const std::vector<Plan> plans = make_plans(trial);
  std::erase_if(defaults, [&](const Field& field) {
    const lab::Parameter& parameter = *find_parameter(*trial.lab, field.key);
    return std::ranges::none_of(plans, [&](const Plan& plan) { return plan.stages.at(from_start).applies(parameter); });
  });
  return edit();
}

}  // namespace

Link attach(std::string_view link, lab::Labs labs, const lab::Upload& upload) {
  const lab::Attachment attachment = lab_of(link, labs).attach(upload);
  Link result = read_link(link, labs, edit_for(link, labs, attachment));
  result.warnings.insert(result.warnings.begin(), attachment.notes.begin(), attachment.notes.end());
  return result;
}

}  // namespace lateral::experiment
