#include "masks/analysis/evaluation.hpp"
#include "masks/analysis/survey.hpp"
#include "masks/figures/parts.hpp"

namespace lateral::masks::figures {

namespace {

Task<Figure> make_correlation_figure(Scene scene) {
  Figure figure{.title = "Output correlation",
                .caption =
                    "How alike every two units' outputs are, over many inputs. The paper expects all but the diagonal "
                    "to fade to zero.",
                .scale = signed_scale(1, "correlation")};
  for (const Scene::Run& run : scene.runs) {
    const auto set = co_await evaluation_set(learner_of(run).source);
    Survey answers = co_await survey(learner_of(run), *set);
    figure.panels.emplace_back(unit_matrix(run, co_await correlations(std::move(answers.outputs)), "unit", "unit"));
  }
  co_return figure;
}

}  // namespace

lab::FigureKind correlation() {
  return {.key = "correlation", .title = "Output correlation", .make = make_correlation_figure};
}

}  // namespace lateral::masks::figures
