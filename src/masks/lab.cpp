#include "masks/lab.hpp"

#include "masks/analysis/metrics.hpp"
#include "masks/claims.hpp"
#include "masks/figures/figures.hpp"
#include "masks/inputs/user_picture.hpp"
#include "masks/model.hpp"
#include "masks/parameters.hpp"
#include "masks/presets.hpp"

namespace lateral::masks {

namespace {

/// Lists the parameters in the order of their controls. Each rule's own parameters follow the main ones.
std::vector<const Parameter*> all_parameters() {
  using namespace parameter;
  std::vector<const Parameter*> list{&rule, &input, &units, &rate, &beta, &parameter::lateral};
  for (const RuleKind* kind : rule_kinds) list.insert(list.end(), kind->parameters);
  list.insert(list.end(),
              {&scheme, &activation, &lateral_rate, &inhibition, &self_inhibition, &steps, &anneal, &spread});
  list.insert(list.end(), {&side, &width, &density, &mean, &noise, &data, &dt, &tolerance, &iterations});
  list.insert(list.end(), {&unit, &time_axis, &probe, &probe_at, &probe_angle, &drawing, &played});
  return list;
}

lab::RunLength run_length(const Settings& settings) {
  return {.steps = settings.integer(parameter::steps)};
}

std::unique_ptr<lab::Model> start(const Settings& settings) {
  return std::make_unique<Model>(settings);
}

/// Names a run after its rule, if the other run has a different rule.
std::string name_run(const Settings& own, const Settings& other) {
  const RuleKind* const kind = own.choice(parameter::rule);
  return kind == other.choice(parameter::rule) ? "" : std::string(kind->label);
}

}  // namespace

const lab::Lab& definition() {
  static const lab::Lab lab{
      .key = "masks",
      .title = "Masks",
      .paper = "Zhang, Zhou, King and Xu, “Least Mean Square Error Reconstruction Learning in Recurrent Network”",
      .parameters = all_parameters(),
      .presets = presets(),
      .metrics = metrics(),
      .figures = figures::all(),
      .claims = claims(),
      .error_label = "mean ‖e‖²",
      .control = {"No lateral weights", {{parameter::lateral, LateralMode::off}}},
      .remedy = "Lower the learning rate, or the lateral rate if the masks still look sound.",
      .run_length = run_length,
      .check = check_picture_fits,
      .start = start,
      .user_data = lab::UserData{lab::DataKind::picture, &parameter::data, "masks-photos", attach_picture},
      .name_run = name_run,
  };
  return lab;
}

}  // namespace lateral::masks
