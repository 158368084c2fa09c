#include "experts/figures/common.hpp"

namespace lateral::experts {

namespace {

float last_epoch(const Scene& scene) {
  float last = 1;
  for (const Scene::Run& run : scene.runs) last = std::max(last, run.settings.real(parameter::epochs));
  return last;
}

figure::Surface error_surface(const Scene::Run& run) {
  const numerics::RowLog& log = model_of(run).surface();
  // The initial error would tower over the ridges, so it is shown only until there is something else.
  const int first = log.size() > 2 ? 1 : 0;
  std::vector<int> epochs = thinned(log.size() - first, 120);
  if (epochs.size() == 1) epochs.push_back(0);
  const std::vector<int> columns = thinned(log.width(), 101);
  figure::Grid heights{static_cast<int>(epochs.size()), static_cast<int>(columns.size())};
  for (const int epoch : epochs) {
    for (const auto errors = log[first + epoch]; const int column : columns) heights.values.push_back(errors[column]);
  }
  return {.title = run.label,
          .x = axis_of(model_of(run).problem().contexts[0]),
          .heights = std::move(heights),
          .box = {{-edge, static_cast<float>(first)}, {edge, std::max(0.5F, static_cast<float>(log.size() - 1))}},
          .title_ink = run.title_ink()};
}

}  // namespace

Task<Figure> errors_figure(Scene scene) {
  Figure result{
      .title = "Error against θ and epoch",
      .caption = "The paper's figures 3 and 4. Each line from back to front is one expert's RMSE as it learns."};
  float top = 1e-3F;
  for (const Scene::Run& run : runs_where(scene, [](const Model& model) { return model.surface().size() > 0; })) {
    figure::Surface surface = error_surface(run);
    // A run that blows up is cut off, so that it does not flatten the others.
    const float ceiling = std::max(1.0F, 4 * std::ranges::max(model_of(run).surface()[0]));
    top = std::max(top, std::min(ceiling, figure::largest_size(surface.heights.values)));
    result.panels.emplace_back(std::move(surface));
  }
  for (figure::Panel& panel : result.panels) {
    auto& surface = std::get<figure::Surface>(panel);
    for (float& height : surface.heights.values) height = std::min(height, top);
    surface.y = {.label = "epoch", .from = last_epoch(scene), .to = 0, .whole = true};
    surface.z = {.label = "RMSE", .from = 0, .to = top};
  }
  result.scale = {.low = 0, .high = top, .label = "RMSE"};
  co_return result;
}

Task<Figure> curve_figure(Scene scene) {
  const bool by_epoch = scene.view.choice(parameter::against) == 0;
  const Problem& problem = model_of(scene.runs.front()).problem();
  const bool classes = !problem.classes.empty();
  Plot plot{.x = {.label = by_epoch ? "epoch" : "gradient evaluations", .to = 1, .whole = true},
            .y = {.label = classes ? "test error (%)" : "RMSE", .logarithmic = !classes}};
  if (!classes && !problem.function) plot.y.label = "test RMSE of " + problem.output.name;
  for (const Scene::Run& run : scene.runs) {
    const numerics::RowLog& curve = model_of(run).curve();
    figure::Line line{.name = run.name_or(plot.y.label), .ink = figure::run_ink(run.index)};
    for (const int epoch : thinned(curve.size(), 500)) {
      line.points.push_back(
          {by_epoch ? static_cast<float>(epoch) : curve[epoch][1], (classes ? 100.0F : 1.0F) * curve[epoch][0]});
    }
    plot.x.to = std::max(plot.x.to, by_epoch ? last_epoch(scene) : line.points.back().x);
    plot.marks.emplace_back(std::move(line));
  }
  if (problem.function) {
    plot.marks.emplace_back(figure::Line{"target", {{0, target_rmse}, {plot.x.to, target_rmse}}, muted, 1, true});
  }
  fit_y_axis(plot);
  if (classes) plot.y.from = 0;
  co_return Figure{.title = "Error",
                   .caption = problem.function ? "Over all contexts and x, after each epoch. Below the dashed line the "
                                                 "function counts as learned."
                                               : "On points that were held out of training, after each epoch.",
                   .panels = {std::move(plot)}};
}

}  // namespace lateral::experts
