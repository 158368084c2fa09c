#include "experts/catalogue.hpp"

namespace lateral::experts {

namespace {

using lab::ClaimTest;
constexpr auto below = ClaimTest::Side::below;
constexpr auto above = ClaimTest::Side::above;

/// Returns the test of whether `metric` is above or below `threshold` times `control`.
ClaimTest ratio(std::string_view question, std::string_view link, std::string_view metric, std::string_view control,
                ClaimTest::Side side, double threshold) {
  return {question, link, metric, ClaimTest::Statistic::ratio, control, side, threshold};
}

/// Returns the test of whether `metric` is above or below `control`.
ClaimTest difference(std::string_view question, std::string_view link, std::string_view metric,
                     std::string_view control, ClaimTest::Side side) {
  return {question, link, metric, ClaimTest::Statistic::difference, control, side, 0};
}

}  // namespace

std::vector<lab::Claim> claims() {
  // "Much faster" is taken to mean at least 1.5 times, and "chaotic" at least twice the error.
  constexpr double much_faster = 1 / 1.5;
  constexpr std::string_view compare_preset = "preset=experts-compare";
  return {
      {.key = "faster",
       .statement = "Lateral contribution makes learning converge much faster.",
       .source = "§3, figures 3 and 4",
       .tests = {ratio("Does it need under two thirds of the epochs of backprop at the same rate?", compare_preset,
                       "epochs_to_target", "b.epochs_to_target", below, much_faster),
                 ratio("And of backprop at the matched rate?", compare_preset, "epochs_to_target", "c.epochs_to_target",
                       below, much_faster),
                 ratio("And of backprop, when each sample reaches one region?", "preset=experts-regions",
                       "epochs_to_target", "b.epochs_to_target", below, much_faster)}},
      {.key = "chaotic",
       .statement = "Too small a ζ leads to chaotic behaviour.",
       .source = "§3",
       .tests = {ratio("Does ζ = 0.1 end with over twice the error of ζ = 2.5, at the same rate?",
                       "preset=experts-fig4&b.zeta=0.1", "b.rmse", "rmse", above, 2),
                 ratio("And when its rate is lowered to give steps of the same size?",
                       "preset=experts-fig4&b.zeta=0.1&b.rate=matched", "b.rmse", "rmse", above, 2)}},
      {.key = "continuous",
       .statement = "The weights W(θ) stay continuous in θ.",
       .source = "§4.1",
       .tests = {ratio("Is the largest jump smaller than under backprop at the matched rate?", compare_preset,
                       "max_jump", "c.max_jump", below, 1),
                 ratio("From independent starts, does it stay within twice that from a shared start?",
                       "preset=experts-fig4&b.start=independent", "b.max_jump", "max_jump", below, 2)}},
      {.key = "snowball",
       .statement = "An expert that finds a well pulls its neighbours in, like a snowball.",
       .source = "§4.2",
       .tests = {difference("From a plateau, do more experts escape than under backprop at the matched rate?",
                            "preset=experts-compare&spread=0.1&b=off", "escaped", "c.escaped", above),
                 difference("And with the wider kernel of ζ = 1, at the same size of step?",
                            "preset=experts-compare&spread=0.1&b.zeta=1&b.rate=matched", "b.escaped", "c.escaped",
                            above)}},
      {.key = "classification",
       .statement = "Cooperation improves classification.",
       .source = "§1",
       .tests = {ratio("On two spirals, does it make a tenth fewer errors than backprop at the matched rate?",
                       "preset=experts-spirals&b.rate=matched", "error_rate", "b.error_rate", below, 0.9),
                 ratio("And on a checkerboard?", "preset=experts-spirals&problem=checkerboard&b.rate=matched",
                       "error_rate", "b.error_rate", below, 0.9)}},
  };
}

}  // namespace lateral::experts
