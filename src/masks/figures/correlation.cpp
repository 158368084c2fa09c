#include "masks/analysis/evaluation.hpp"
#include "masks/analysis/responses.hpp"
#include "masks/figures/common.hpp"

namespace lateral::masks::figures {

namespace {

Task<Figure> make_correlation_figure(Scene scene) {
  Figure figure{.title = "Output correlation",
                .caption =
                    "How alike every two units' outputs are, over many inputs. The paper expects all but the diagonal "
                    "to fade to zero.",
                .scale = signed_scale(1, "correlation")};
  for (const Scene::Run& run : scene.runs) {
    const auto set = co_await evaluation_set(learner_of(run).sampler);
    Responses responses = co_await respond_to_all(learner_of(run), *set);
    figure.panels.emplace_back(
        unit_matrix_plot(run, co_await correlations(std::move(responses.outputs)), "unit", "unit"));
  }
  co_return figure;
}

}  // namespace

lab::FigureKind correlation() {
  return {.key = "correlation", .title = "Output correlation", .make = make_correlation_figure};
}

}  // namespace lateral::masks::figures
