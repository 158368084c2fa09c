#include "experts/catalogue.hpp"

#include "experts/figures/common.hpp"

namespace lateral::experts {

namespace {

bool function(const Settings& settings) {
  return settings.applies(parameter::formula);
}

bool has_rows(const Settings& settings) {
  return !function(settings);
}

bool bank(const Settings& settings) {
  return settings.applies(parameter::zeta);
}

bool bank_of_functions(const Settings& settings) {
  return bank(settings) && function(settings);
}

bool bank_on_line(const Settings& settings) {
  return bank_of_functions(settings) && settings.choice<ProblemKind>(parameter::problem) != ProblemKind::plane;
}

bool bank_on_grid(const Settings& settings) {
  return bank(settings) && settings.applies(parameter::experts);
}

bool has_classes(const Settings& settings) {
  return !problem_of(settings)->classes.empty();
}

bool adapts(const Settings& settings) {
  return chosen<Connections>(settings, parameter::connections) == Connections::online;
}

}  // namespace

std::vector<lab::FigureKind> figures() {
  return {
      {"decisions", "Decision regions", decisions_figure, has_classes, {}, 2},
      {"errors", "Error against θ and epoch", errors_figure, function, {}, 2},
      {"fit", "Target and fit", fit_figure, function, {}, 2},
      {"predictions", "Predictions", predictions_figure, has_rows, {}, 2},
      {"curve", "Error", curve_figure, nullptr, {&parameter::against}, 1.7F},
      {"kernel", "The kernel", kernel_figure, bank},
      {"row-sum", "The size of a step", row_sum_figure, bank},
      {"connections", "Each connection's ζ", connections_figure, adapts},
      {"bank", "The bank", bank_figure, bank_of_functions, {}, 2},
      {"regions", "Regions", regions_figure, bank},
      {"expert", "One expert", expert_figure, bank, {&parameter::expert}},
      {"update", "One update", update_figure, bank, {&parameter::expert}},
      {"wells", "An expert's well", wells_figure, bank_on_grid, {&parameter::expert}},
      {"weights", "W(θ)", weights_figure, bank_on_line, {}, 2},
      {"estimator", "The weight estimator", estimator_figure, bank_on_line},
  };
}

}  // namespace lateral::experts
