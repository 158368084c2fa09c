#include "experts/catalogue.hpp"

#include "experts/figures/common.hpp"

namespace lateral::experts {

namespace {

using lab::Settings;

bool function(const Settings& settings) {
  return settings.applies(parameter::formula);
}

bool bank(const Settings& settings) {
  return settings.applies(parameter::zeta);
}

bool bank_of_functions(const Settings& settings) {
  return bank(settings) && function(settings);
}

bool adapts(const Settings& settings) {
  return chosen<Connections>(settings, parameter::connections) == Connections::online;
}

}  // namespace

std::vector<lab::FigureKind> figures() {
  return {
      {"errors", "Error against θ and epoch", errors_figure, function, {}, 2},
      {"fit", "The target and what was learned", fit_figure, function, {}, 2},
      {"curve", "Error", curve_figure, nullptr, {&parameter::against}},
      {"kernel", "The kernel", kernel_figure, bank},
      {"row-sum", "The size of a step", row_sum_figure, bank},
      {"connections", "Each connection's ζ", connections_figure, adapts},
      {"bank", "The bank", bank_figure, bank_of_functions, {}, 2},
  };
}

}  // namespace lateral::experts
