#include <algorithm>

#include "masks/analysis/evaluation.hpp"
#include "masks/figures/common.hpp"

namespace lateral::masks::figures {

namespace {

/// Adds a faint line of the history's errors, each of which is the mean over a block of steps, and a line of their
/// running mean. The mean's window widens with the step, because a logarithmic axis crowds the later blocks together.
void add_history(Plot& plot, const Scene::Run& run) {
  const lab::History history = run.model->history();
  Line blocks{.colour = run_colour(run.index, 0.25F), .width = 1};
  Line smooth{.name = run.name_or("Training error"), .colour = run_colour(run.index)};
  std::vector<double> sums{0};
  for (const float error : history.errors) sums.push_back(sums.back() + error);
  for (std::size_t block = 0; block < history.errors.size(); ++block) {
    const auto step = static_cast<float>(history.steps[block]);
    const std::size_t window = 1 + std::min<std::size_t>(block / 10, 11);
    const double mean = (sums[block + 1] - sums[block + 1 - window]) / static_cast<double>(window);
    blocks.points.push_back({step, history.errors[block]});
    smooth.points.push_back({step, static_cast<float>(mean)});
  }
  plot.marks.emplace_back(std::move(blocks));
  plot.marks.emplace_back(std::move(smooth));
}

bool have_same_floor(const Scene::Run& a, const Scene::Run& b) {
  const auto same = [](const Model::InputPeriod& x, const Model::InputPeriod& y) {
    return x.first_step == y.first_step && x.sampler->key() == y.sampler->key();
  };
  return learner_of(a).net.units() == learner_of(b).net.units() &&
         std::ranges::equal(model_of(a).input_periods(), model_of(b).input_periods(), same);
}

/// Returns the points of the PCA floor's line, which jumps wherever the input changed.
Task<std::vector<Point>> floor_points(const Scene::Run& run, Axis axis) {
  std::vector<Point> points;
  for (const Model::InputPeriod& period : model_of(run).input_periods()) {
    const Pca pca = co_await exact_pca(period.sampler, learner_of(run).net.units());
    const auto floor = static_cast<float>(pca.floor.value_or(0));
    const float from = std::max(axis.from, static_cast<float>(period.first_step));
    if (!points.empty()) points.back().x = from;
    points.push_back({from, floor});
    points.push_back({axis.to, floor});
  }
  co_return points;
}

/// Whether the error rises so far above its first value that a linear axis would flatten the rest of the curve.
bool needs_logarithmic_axis(const Scene::Run& run) {
  const std::vector<float> errors = run.model->history().errors;
  return !errors.empty() && (run.model->diverged() || std::ranges::max(errors) > 20 * errors.front());
}

std::string error_caption(const Learner& learner) {
  const std::string floor =
      "The dashed line is the PCA floor: the least error that a linear code with as many units can reach.";
  if (!learner.rule_kind->minimises_error) return floor + " This rule does not aim at a low error.";
  const bool sparse = learner.rule_kind->is_lmser && learner.options.scheme == Scheme::output &&
                      learner.options.settling.activation == Activation::relu;
  return sparse ? floor + " ReLU units that stay silent rebuild nothing, so a sparse code lies above it." : floor;
}

Figure error_figure_from(const Scene& scene, Plot plot) {
  fit_y_axis(plot);
  plot.y.from = std::max(plot.y.from, 0.0F);
  return {.title = "Reconstruction error",
          .caption = error_caption(learner_of(scene.runs.front())),
          .panels = {std::move(plot)}};
}

Task<Figure> make_error_figure(Scene scene) {
  Step first = model_of(scene.runs.front()).block_length();
  for (const Scene::Run& run : scene.runs) {
    first = std::min(first, model_of(run).block_length());
    if (run.model->diverged()) first = std::clamp<Step>(run.model->step() / 2, 1, first);
  }
  Plot plot{.x = step_axis(scene, first),
            .y = {.label = "mean ‖e‖²", .logarithmic = std::ranges::any_of(scene.runs, needs_logarithmic_axis)}};
  for (const Scene::Run& run : scene.runs) add_history(plot, run);

  const Scene::Run& run_a = scene.runs.front();
  const bool floor_is_shared =
      std::ranges::all_of(scene.runs, [&](const Scene::Run& run) { return have_same_floor(run, run_a); });
  for (const Scene::Run& run : std::span(scene.runs).first(floor_is_shared ? 1 : scene.runs.size())) {
    // If the floor is not cached, show the error curves alone while it is computed.
    Task<std::vector<Point>> floor = floor_points(run, plot.x);
    if (!floor.resume()) co_yield error_figure_from(scene, plot);
    plot.marks.emplace_back(
        Line{.name = floor_is_shared ? "PCA floor" : text::format("PCA floor, {}", run_name(run.index)),
             .points = co_await floor,
             .colour = floor_is_shared ? ThemeColour{.role = ThemeColour::Role::muted} : run_colour(run.index),
             .width = 1.5F,
             .dashed = true});
  }
  co_return error_figure_from(scene, std::move(plot));
}

}  // namespace

lab::FigureKind error() {
  return {
      .key = "error", .title = "Reconstruction error", .make = make_error_figure, .controls = {&parameter::time_axis}};
}

}  // namespace lateral::masks::figures
