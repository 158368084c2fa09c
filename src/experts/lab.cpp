#include "experts/lab.hpp"

#include <cmath>

#include "base/error.hpp"
#include "experts/attach.hpp"
#include "experts/catalogue.hpp"
#include "experts/metrics.hpp"

namespace lateral::experts {

namespace {

// A turn of BFGS cannot be interrupted, so it must be short.
constexpr int most_polished_units = 1024;

void check(const Settings& settings) {
  const auto connections = chosen<Connections>(settings, parameter::connections);
  if (connections != Connections::same && settings.choice<Reading>(parameter::reading) == Reading::examples) {
    throw BadInput("connections={} needs reading=gradients: a neighbour's example is the same for all connections.",
                   settings.text(parameter::connections));
  }
  if (connections == Connections::online && settings.real(parameter::skew) > 0) {
    throw BadInput("connections=online needs skew=0: its shares multiply along the chain only if p(θ) is even.");
  }
  if (chosen<Polishing>(settings, parameter::bfgs) == Polishing::all &&
      settings.integer(parameter::experts) * settings.integer(parameter::hidden) > most_polished_units) {
    throw BadInput("bfgs=all needs experts × hidden to be at most 1,024. Use fewer, or bfgs=steepest.");
  }
  problem_of(settings);
}

float first_row_sum(const Settings& settings) {
  return Lcl(problem_of(settings), settings).row_sum();
}

Settings match_rate(Settings own, const Settings& lead) {
  if (!own.applies(parameter::rate) || !lead.applies(parameter::rate)) return own;
  float rate = lead.real(parameter::rate);
  if (!own.applies(parameter::match_zeta)) {
    rate *= first_row_sum(lead) / first_row_sum(own);
  } else if (std::isinf(lead.number(parameter::zeta)) || lead.choice<bool>(parameter::normalise)) {
    own.set(parameter::normalise, "on");
  } else {
    // A codebook's row sum moves as it grows, so the run works it out as it goes.
    own.set(parameter::match_zeta, lead[parameter::zeta]);
  }
  own.set(parameter::rate, rate);
  return own;
}

std::string name_run(const Settings& own, const Settings& other) {
  if (!own.applies(parameter::rate)) {
    return own[parameter::method] == other[parameter::method]
               ? ""
               : std::string(own.choice<Method>(parameter::method) == Method::mlp ? "one MLP" : "mixture of experts");
  }
  // Anything else that differs is better listed in full.
  Settings rest = own;
  for (const auto* named : {&parameter::method, &parameter::zeta, &parameter::rate, &parameter::match_zeta}) {
    rest.set(*named, other[*named]);
  }
  if (rest != other || (own[parameter::zeta] == other[parameter::zeta] && other.applies(parameter::zeta))) return "";
  const double zeta = own.number(parameter::zeta);
  std::string name = std::isinf(zeta) ? "backprop" : "LCL, ζ = " + text::readable(zeta);
  if (std::isfinite(own.real_in_effect(parameter::match_zeta))) return name + ", matched ε";
  if (own.real(parameter::rate) == other.real(parameter::rate)) return name;
  return name + ", ε = " + text::readable(own.number(parameter::rate));
}

}  // namespace

const lab::Lab& definition() {
  static const lab::Lab lab{
      .key = "experts",
      .title = "Experts",
      .paper = "Pican, Fort and Alexandre, “A Lateral Contribution Learning Algorithm for Multi MLP Architecture”",
      .parameters = parameter::all(),
      .presets = presets(),
      .metrics = metrics(),
      .figures = figures(),
      .claims = claims(),
      .error_label = "Test error",
      .control = {"Backprop at the matched rate",
                  {{parameter::zeta, INFINITY}, {parameter::rate, std::string(lab::matched)}}},
      .remedy = "Lower the learning rate, raise ζ or normalise the rows: sharing multiplies the step by the row sum.",
      .run_length = run_length_of,
      .check = check,
      .start = [](const Settings& settings) -> std::unique_ptr<lab::Model> {
        return std::make_unique<Model>(settings);
      },
      .rate_matching = lab::RateMatching{&parameter::rate, match_rate},
      .user_data = lab::UserData{lab::DataKind::table, &parameter::data, "experts-fig4", attach_table},
      .name_run = name_run,
  };
  return lab;
}

}  // namespace lateral::experts
