#include "experts/figures/common.hpp"

namespace lateral::experts {

namespace {

float last_epoch(const Scene& scene) {
  float last = 1;
  for (const Scene::Run& run : scene.runs) last = std::max(last, run.settings.real(parameter::epochs));
  return last;
}

figure::Surface error_panel(const Scene::Run& run) {
  const numerics::RowLog& log = model_of(run).error_surface();
  // The error at epoch 0 would dwarf the rest, so it is left out once there are two later epochs.
  const int first_epoch = log.size() > 2 ? 1 : 0;
  std::vector<int> epochs = evenly_spread_indices(log.size() - first_epoch, 120);
  // A surface needs two rows, so a single epoch is drawn twice.
  if (epochs.size() == 1) epochs.push_back(0);
  const std::vector<int> columns = evenly_spread_indices(log.width(), 101);
  figure::Grid heights{static_cast<int>(epochs.size()), static_cast<int>(columns.size())};
  for (const int epoch : epochs) {
    for (const auto errors = log[first_epoch + epoch]; const int column : columns)
      heights.values.push_back(errors[column]);
  }
  return {.title = run.label,
          .x = axis_of(model_of(run).problem().contexts[0]),
          .heights = std::move(heights),
          .box = {{-domain_limit, static_cast<float>(first_epoch)},
                  {domain_limit, std::max(0.5F, static_cast<float>(log.size() - 1))}},
          .title_colour = run.title_colour()};
}

}  // namespace

Task<Figure> errors_figure(Scene scene) {
  Figure result{
      .title = "Error against θ and epoch",
      .caption = "The paper's figures 3 and 4. Each line from back to front is one expert's RMSE as it learns."};
  float max_height = 1e-3F;
  for (const Scene::Run& run :
       runs_where(scene, [](const ExpertsModel& model) { return model.error_surface().size() > 0; })) {
    figure::Surface surface = error_panel(run);
    // The errors of a run that diverges are capped, so that they do not flatten the other runs' surfaces.
    const float ceiling = std::max(1.0F, 4 * std::ranges::max(model_of(run).error_surface()[0]));
    max_height = std::max(max_height, std::min(ceiling, figure::max_magnitude(surface.heights.values)));
    result.panels.emplace_back(std::move(surface));
  }
  for (figure::Panel& panel : result.panels) {
    auto& surface = std::get<figure::Surface>(panel);
    for (float& height : surface.heights.values) height = std::min(height, max_height);
    surface.y = {.label = "epoch", .from = last_epoch(scene), .to = 0, .integer_ticks = true};
    surface.z = {.label = "RMSE", .from = 0, .to = max_height};
  }
  result.scale = {.low = 0, .high = max_height, .label = "RMSE"};
  co_return result;
}

Task<Figure> curve_figure(Scene scene) {
  const bool by_epoch = scene.view.choice(parameter::against) == CurveAxis::epochs;
  const Problem& problem = model_of(scene.runs.front()).problem();
  const bool is_classification = !problem.classes.empty();
  Plot plot{.x = {.label = by_epoch ? "epoch" : "gradient evaluations", .to = 1, .integer_ticks = true},
            .y = {.label = is_classification ? "test error (%)" : "RMSE", .logarithmic = !is_classification}};
  if (!is_classification && !problem.function) plot.y.label = "test RMSE of " + problem.output.name;
  for (const Scene::Run& run : scene.runs) {
    const numerics::RowLog& curve = model_of(run).error_curve();
    figure::Line line{.name = run.name_or(plot.y.label), .colour = figure::run_colour(run.index)};
    for (const int epoch : evenly_spread_indices(curve.size(), 500)) {
      line.points.push_back({by_epoch ? static_cast<float>(epoch) : curve[epoch][ExpertsModel::evaluations_column],
                             (is_classification ? 100.0F : 1.0F) * curve[epoch][ExpertsModel::error_column]});
    }
    plot.x.to = std::max(plot.x.to, by_epoch ? last_epoch(scene) : line.points.back().x);
    plot.marks.emplace_back(std::move(line));
  }
  if (problem.function) {
    plot.marks.emplace_back(figure::Line{"target", {{0, target_rmse}, {plot.x.to, target_rmse}}, muted, 1, true});
  }
  fit_y_axis(plot);
  if (is_classification) plot.y.from = 0;
  co_return Figure{.title = "Error",
                   .caption = problem.function ? "Over all contexts and x, after each epoch. Below the dashed line the "
                                                 "function counts as learned."
                                               : "On points that were held out of training, after each epoch.",
                   .panels = {std::move(plot)}};
}

}  // namespace lateral::experts
