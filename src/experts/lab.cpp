#include "experts/lab.hpp"

#include <array>
#include <cmath>

#include "base/error.hpp"
#include "experts/attach.hpp"
#include "experts/catalogue.hpp"
#include "experts/metrics.hpp"

namespace lateral::experts {

namespace {

// BFGS cannot pause while it works through the experts, so the total number of their hidden units is limited.
constexpr int max_bfgs_units = 1024;

void check(const Settings& settings) {
  const auto connections = choice_in_effect(settings, parameter::connections);
  if (connections != Connections::same && settings.choice(parameter::reading) == Reading::examples) {
    throw BadInput("connections={} needs reading=gradients: a neighbour's example is the same for all connections.",
                   write_value(settings[parameter::connections]));
  }
  if (connections == Connections::online && settings.real(parameter::skew) > 0) {
    throw BadInput("connections=online needs skew=0: its shares multiply along the chain only if p(θ) is even.");
  }
  if (choice_in_effect(settings, parameter::bfgs) == BfgsMode::all &&
      settings.integer(parameter::experts) * settings.integer(parameter::hidden) > max_bfgs_units) {
    throw BadInput("bfgs=all needs experts × hidden to be at most 1,024. Use fewer, or bfgs=steepest.");
  }
  problem_for(settings);  // This throws if the problem cannot be made.
}

float initial_row_sum(const Settings& settings) {
  return Lcl(problem_for(settings), settings).row_sum();
}

/// Returns a compared run's settings, with the rate at which ε times the largest row sum equals run a's.
Settings match_rate(Settings own, const Settings& run_a) {
  if (!own.applies(parameter::rate) || !run_a.applies(parameter::rate)) return own;
  float rate = run_a.real(parameter::rate);
  if (!own.applies(parameter::match_zeta)) {
    rate *= initial_row_sum(run_a) / initial_row_sum(own);
  } else if (std::isinf(run_a.number(parameter::zeta)) || run_a.choice(parameter::normalise)) {
    own.set(parameter::normalise, true);
  } else {
    // A codebook's row sum changes as it grows, so the run itself must match the rate whenever it rebuilds its kernel.
    own.set(parameter::match_zeta, run_a[parameter::zeta]);
  }
  own.set(parameter::rate, rate);
  return own;
}

std::string name_run(const Settings& own, const Settings& other) {
  if (!own.applies(parameter::rate)) {
    return own[parameter::method] == other[parameter::method]
               ? ""
               : std::string(own.choice(parameter::method) == MethodKind::mlp ? "one MLP" : "mixture of experts");
  }
  // The name covers only the method, ζ and the rate. If any other setting differs, the name is left empty, which makes
  // the legend list the differences.
  Settings with_named_equal = own;
  for (const Parameter* named : std::array<const Parameter*, 4>{&parameter::method, &parameter::zeta, &parameter::rate,
                                                                &parameter::match_zeta}) {
    with_named_equal.set(*named, other[*named]);
  }
  if (with_named_equal != other || (own[parameter::zeta] == other[parameter::zeta] && other.applies(parameter::zeta)))
    return "";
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
        return std::make_unique<ExpertsModel>(settings);
      },
      .rate_matching = lab::RateMatching{&parameter::rate, match_rate},
      .user_data = lab::UserData{lab::DataKind::table, &parameter::data, "experts-fig4", attach_table},
      .name_run = name_run,
  };
  return lab;
}

}  // namespace lateral::experts
