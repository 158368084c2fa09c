#include "experts/catalogue.hpp"

#include "experts/figures/common.hpp"

namespace lateral::experts {

namespace {

// The conditions on run a's settings under which a figure can be drawn.
bool learns_function(const Settings& settings) {
  return settings.applies(parameter::formula);
}

bool learns_from_points(const Settings& settings) {
  return !learns_function(settings);
}

bool uses_bank(const Settings& settings) {
  return settings.applies(parameter::zeta);
}

bool bank_of_functions(const Settings& settings) {
  return uses_bank(settings) && learns_function(settings);
}

bool bank_on_line(const Settings& settings) {
  return bank_of_functions(settings) && settings.choice(parameter::problem) != ProblemKind::plane;
}

bool bank_on_grid(const Settings& settings) {
  return uses_bank(settings) && settings.applies(parameter::experts);
}

bool has_classes(const Settings& settings) {
  return !problem_for(settings)->classes.empty();
}

bool adapts_kernels(const Settings& settings) {
  return choice_in_effect(settings, parameter::connections) == Connections::online;
}

}  // namespace

std::vector<lab::FigureKind> figures() {
  return {
      {"decisions", "Decision regions", decisions_figure, has_classes, {}, 2},
      {"errors", "Error against θ and epoch", errors_figure, learns_function, {}, 2},
      {"fit", "Target and fit", fit_figure, learns_function, {}, 2},
      {"predictions", "Predictions", predictions_figure, learns_from_points, {}, 2},
      {"curve", "Error", curve_figure, nullptr, {&parameter::against}, 1.7F},
      {"kernel", "The kernel", kernel_figure, uses_bank},
      {"row-sum", "The size of a step", row_sum_figure, uses_bank},
      {"connections", "Each connection's ζ", connections_figure, adapts_kernels},
      {"bank", "The bank", bank_figure, bank_of_functions, {}, 2},
      {"regions", "Regions", regions_figure, uses_bank},
      {"expert", "One expert", expert_figure, uses_bank, {&parameter::expert}},
      {"update", "One update", update_figure, uses_bank, {&parameter::expert}},
      {"wells", "An expert's well", wells_figure, bank_on_grid, {&parameter::expert}},
      {"weights", "W(θ)", weights_figure, bank_on_line, {}, 2},
      {"estimator", "The weight estimator", estimator_figure, bank_on_line},
  };
}

}  // namespace lateral::experts
