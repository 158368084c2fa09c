#include <algorithm>

#include "masks/figures/common.hpp"

namespace lateral::masks::figures {

namespace {

/// Shows the selected unit's next update and its two terms. The rule makes the update on a copy of the network. The
/// input term is μ₁λx, and the other term is the rest of the update.
Tiles update_tiles(const Scene& scene, const Scene::Run& run) {
  const Learner& learner = learner_of(run);
  const int unit = selected_unit(scene, run);
  const Update update = model_of(run).next_update();
  Pass pass = model_of(run).next_pass();

  Vector input_term = pass.input;
  numerics::scale(input_term, update.rate * pass.feedback[unit]);
  const std::string title = text::format("Unit {}: c = {}, λ = {}", unit + 1, text::readable(drawable(pass.code[unit])),
                                         text::readable(drawable(pass.feedback[unit])));

  Network after = learner.net;
  learner.rule->learn(after, learner.options, pass, update);
  const Row change = after.masks.row(unit);
  numerics::add_scaled(change, -1, learner.net.masks.row(unit));
  Vector other_term(after.pixels());
  std::ranges::transform(change, input_term, other_term.begin(), std::minus());

  const int side = learner.sampler->side();
  Tiles tiles = empty_tiles(run, title);
  tiles.columns = 3;
  tiles.tiles = {picture_plot(square_grid(other_term, side), std::string(learner.rule_kind->other_term)),
                 picture_plot(square_grid(input_term, side), text::format("+ {}", learner.rule_kind->input_term)),
                 picture_plot(square_grid(change, side), "= Δw")};
  return tiles;
}

Task<Figure> make_update_figure(Scene scene) {
  Figure figure{.title = "One update",
                .caption = text::format("{}. These are its terms for the next input: pause, and press Step.",
                                        learner_of(scene.runs.front()).rule_kind->equation)};
  for (const Scene::Run& run : scene.runs) figure.panels.emplace_back(update_tiles(scene, run));
  co_return with_signed_scale(scene, std::move(figure), "change of weight");
}

}  // namespace

lab::FigureKind update() {
  return {.key = "update", .title = "One update", .make = make_update_figure, .controls = {&parameter::unit}};
}

}  // namespace lateral::masks::figures
