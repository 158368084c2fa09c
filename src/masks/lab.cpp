#include "masks/lab.hpp"

#include "masks/analysis/metrics.hpp"
#include "masks/claims.hpp"
#include "masks/figures/figures.hpp"
#include "masks/inputs/own_picture.hpp"
#include "masks/model.hpp"
#include "masks/parameters.hpp"
#include "masks/presets.hpp"

namespace lateral::masks {

namespace {

lab::RunLength run_length(const Settings& settings) {
  return {.steps = settings.integer(parameter::steps)};
}

std::unique_ptr<lab::Model> start(const Settings& settings) {
  return std::make_unique<Model>(settings);
}

/// A run that differs from another in its rule goes by the rule's name.
std::string name_run(const Settings& own, const Settings& other) {
  return own[parameter::rule] == other[parameter::rule] ? "" : describe_value(parameter::rule, own[parameter::rule]);
}

}  // namespace

const lab::Lab& definition() {
  using namespace parameter;
  static const lab::Lab lab{
      .key = "masks",
      .title = "Masks",
      .paper = "Zhang, Zhou, King and Xu, “Least Mean Square Error Reconstruction Learning in Recurrent Network”",
      .parameters = {&rule,        &input,           &units,   &rate,      &beta,       &parameter::lateral,
                     &activity,    &limit,           &rivalry, &scheme,    &activation, &lateral_rate,
                     &inhibition,  &self_inhibition, &steps,   &anneal,    &spread,     &side,
                     &width,       &density,         &mean,    &noise,     &data,       &dt,
                     &tolerance,   &iterations,      &unit,    &time_axis, &probe,      &probe_at,
                     &probe_angle, &drawing,         &played},
      .presets = presets(),
      .metrics = metrics(),
      .figures = figures::all(),
      .claims = claims(),
      .error_label = "mean ‖e‖²",
      .control = {"No lateral weights", {{parameter::lateral, "off"}}},
      .remedy = "Lower the learning rate, or the lateral rate if the masks still look sound.",
      .run_length = run_length,
      .check = check_picture_fits,
      .start = start,
      .user_data = lab::UserData{lab::DataKind::picture, &data, "masks-photos", attach_picture},
      .name_run = name_run,
  };
  return lab;
}

}  // namespace lateral::masks
