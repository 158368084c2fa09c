#include <algorithm>

#include "masks/figures/parts.hpp"

namespace lateral::masks::figures {

namespace {

/// The change is the one that the rule really makes, to a copy. The other term is what x·λ leaves of it.
Tiles terms(const Scene& scene, const Scene::Run& run) {
  const Learner& learner = learner_of(run);
  const int unit = chosen_unit(scene, run);
  const Update update = model_of(run).next_update();
  Pass pass = model_of(run).next_pass();

  Vector input_term = pass.input;
  numerics::scale(input_term, update.rate * pass.feedback[unit]);
  const std::string title = text::format("Unit {}: c = {}, λ = {}", unit + 1, text::readable(drawable(pass.code[unit])),
                                         text::readable(drawable(pass.feedback[unit])));

  Network after = learner.net;
  learner.rule->learn(after, learner.tuning, pass, update);
  const Row change = after.masks.row(unit);
  numerics::add_scaled(change, -1, learner.net.masks.row(unit));
  Vector other_term(after.pixels());
  std::ranges::transform(change, input_term, other_term.begin(), std::minus());

  const int side = learner.source->side();
  Tiles tiles = tiles_for(run, title);
  tiles.columns = 3;
  tiles.tiles = {picture_plot(square_of(other_term, side), std::string(learner.rule->other_term)),
                 picture_plot(square_of(input_term, side), text::format("+ {}", learner.rule->input_term)),
                 picture_plot(square_of(change, side), "= Δw")};
  return tiles;
}

Task<Figure> make_update_figure(Scene scene) {
  Figure figure{.title = "One update",
                .caption = text::format("{}. These are its terms for the next input: pause, and press Step.",
                                        learner_of(scene.runs.front()).rule->equation)};
  for (const Scene::Run& run : scene.runs) figure.panels.emplace_back(terms(scene, run));
  co_return with_signed_scale(scene, std::move(figure), "change of weight");
}

}  // namespace

lab::FigureKind update() {
  return {.key = "update", .title = "One update", .make = make_update_figure, .controls = {&parameter::unit}};
}

}  // namespace lateral::masks::figures
