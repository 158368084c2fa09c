#include "experiment/view_keys.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "experiment/sweep.hpp"
#include "experiment/view.hpp"

namespace lateral::experiment {

namespace {

void check_listed(const Experiment& experiment, const Parameter& parameter, const std::vector<std::string>& known) {
  for (const std::string& key : split_keys(experiment.view.text(parameter))) {
    const bool hides = &parameter == &view::controls && key.starts_with('-');
    if (!std::ranges::contains(known, key.substr(hides ? 1 : 0))) {
      throw BadInput("{} cannot hold {}. It may hold {}.", parameter.key, text::quote(key), text::list(known, "or"));
    }
  }
}

}  // namespace

std::vector<std::string> split_keys(std::string_view list) {
  const std::string normalised = text::replace_all(text::lower(list), ",", "_");
  std::vector<std::string> keys;
  for (const std::string_view key : text::split(normalised, '_')) {
    if (!std::ranges::contains(keys, key)) keys.emplace_back(key);
  }
  return keys;
}

std::string enlarged_key(const Experiment& experiment) {
  return text::lower(experiment.view.text(view::enlarged));
}

const lab::Metric& chosen_metric(const Experiment& experiment) {
  const std::string key = text::lower(experiment.view.text(view::metric));
  std::vector<std::string> keys;
  for (const lab::Metric& metric : experiment.lab->metrics) {
    if (key.empty() || metric.key == key) return metric;
    keys.emplace_back(metric.key);
  }
  throw BadInput("metric cannot be {}. It must be {}.", text::quote(key), text::list(keys, "or"));
}

void check_view(const Experiment& experiment, lab::Labs labs) {
  std::vector<std::string> figures;
  for (const lab::FigureKind& kind : experiment.lab->figures) figures.emplace_back(kind.key);
  check_listed(experiment, view::figures, figures);

  for (const std::string_view key : {view::seeds_figure, view::spread_figure, view::sweep_figure})
    figures.emplace_back(key);
  if (const std::string key = enlarged_key(experiment); !key.empty() && !std::ranges::contains(figures, key)) {
    throw BadInput("enlarge cannot be {}. It must be {}.", text::quote(key), text::list(figures, "or"));
  }

  std::vector<std::string> controls{std::string(view::no_controls), std::string(seed_parameter.key)};
  for (const lab::Lab* lab : labs) {
    for (const Parameter* parameter : lab->parameters) {
      if (!std::ranges::contains(controls, parameter->key)) controls.emplace_back(parameter->key);
    }
  }
  check_listed(experiment, view::controls, controls);

  // These two throw if the view is bad. Their results are not needed.
  chosen_metric(experiment);
  sweep_in_view(experiment);
}

}  // namespace lateral::experiment
