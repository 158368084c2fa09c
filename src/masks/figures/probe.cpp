#include "masks/figures/common.hpp"
#include "masks/figures/probing.hpp"

namespace lateral::masks::figures {

namespace {

Task<Figure> make_probe_figure(Scene scene) {
  Figure figure{.title = "Probe",
                .caption =
                    "Drag over the input to move the probe, or to draw on it, and watch the units answer. Nothing is "
                    "learned from it."};
  Plot responses = stem_plot(scene, "Answers", "unit", "output y");
  for (const Scene::Run& run : scene.runs) {
    const Pass pass = respond_to_probe(scene, run).pass;
    Tiles tiles = reconstruction_tiles(run, pass);
    tiles.tiles.front().title = "Probe (drag)";
    tiles.tiles.front().drag = probe_drag(scene);
    figure.panels.emplace_back(std::move(tiles));
    add_stems(responses, pass.output, run.label, run_colour(run.index), stem_shift(scene, run));
  }
  fit_y_axis(responses);
  figure.panels.emplace_back(std::move(responses));
  co_return with_signed_scale(scene, std::move(figure), "brightness");
}

}  // namespace

lab::FigureKind probe() {
  return {.key = "probe",
          .title = "Probe",
          .make = make_probe_figure,
          .controls = {&parameter::probe, &parameter::probe_angle, &parameter::played},
          .width = 1.5F};
}

}  // namespace lateral::masks::figures
