#include "masks/figures/common.hpp"

namespace lateral::masks::figures {

namespace {

Task<Figure> make_lateral_figure(Scene scene) {
  Figure figure{.title = "Lateral weights",
                .caption = "How each unit acts on each other one. Negative weights inhibit, and positive ones excite."};
  for (const Scene::Run& run : scene.runs) {
    const Learner& learner = learner_of(run);
    Plot plot = unit_matrix_plot(run, transposed(learner.net.lateral), "to unit", "from unit");
    if (learner.options.lateral == LateralMode::off) {
      const float middle = static_cast<float>(learner.net.units() + 1) / 2;
      plot.marks.emplace_back(
          Label{.text = "None", .at = {middle, middle}, .colour = {.role = ThemeColour::Role::muted}});
    }
    figure.panels.emplace_back(std::move(plot));
  }
  co_return with_signed_scale(scene, std::move(figure), "weight");
}

}  // namespace

lab::FigureKind lateral() {
  return {.key = "lateral", .title = "Lateral weights", .make = make_lateral_figure};
}

}  // namespace lateral::masks::figures
