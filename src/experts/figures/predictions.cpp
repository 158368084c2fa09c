#include <algorithm>

#include "base/text.hpp"
#include "experts/figures/common.hpp"

namespace lateral::experts {

namespace {

bool classifies(const ExpertsModel& model) {
  return !model.problem().classes.empty();
}

bool regresses(const ExpertsModel& model) {
  return !classifies(model) && !model.problem().function;
}

Plot scatter_plot(const Scene::Run& run) {
  const Problem& problem = model_of(run).problem();
  const Quantity& target = problem.output;
  const Matrix outputs = model_of(run).method().predict(problem.test);
  figure::Dots dots{.colour = figure::run_colour(run.index, 0.6F), .radius = outputs.columns() > 200 ? 2.0F : 3.0F};
  // The axes stay fixed while the run plays, so a prediction outside them is drawn at their edge.
  const float margin = 0.08F * (target.high - target.low);
  Quantity range = target;
  range.low -= margin;
  range.high += margin;
  for (int point = 0; point < outputs.columns(); ++point) {
    dots.points.push_back({target.in_own_units(problem.test.targets[0, point]),
                           target.in_own_units(std::clamp(outputs[0, point], range.low, range.high))});
  }
  Plot plot{
      .title = run.label, .x = axis_of(range), .y = axis_of(range), .aspect = 1, .title_colour = run.title_colour()};
  plot.x.label = "true " + target.name;
  plot.y.label = "predicted " + target.name;
  plot.marks.emplace_back(figure::Line{
      .points = {{plot.x.from, plot.y.from}, {plot.x.to, plot.y.to}}, .colour = muted, .width = 1, .dashed = true});
  plot.marks.emplace_back(std::move(dots));
  return plot;
}

/// Counts the test points, with a row for each true class and a column for each predicted class.
Matrix confusion_matrix(const ExpertsModel& model) {
  const TestSet& test = model.problem().test;
  const auto classes = static_cast<int>(model.problem().classes.size());
  const Matrix outputs = model.method().predict(test);
  Matrix counts(classes, classes);
  for (int point = 0; point < outputs.columns(); ++point)
    ++counts[static_cast<int>(test.targets[0, point]), class_of(outputs, point)];
  return counts;
}

Plot confusion_plot(const Scene::Run& run) {
  constexpr int max_classes_with_counts = 10;
  const Problem& problem = model_of(run).problem();
  const Matrix counts = confusion_matrix(model_of(run));
  const auto end = static_cast<float>(counts.rows()) - 0.5F;
  Plot plot{.title = run.label,
            .x = {.label = "predicted " + problem.output.name, .from = -0.5F, .to = end},
            .y = {.label = "true " + problem.output.name, .from = end, .to = -0.5F},
            .aspect = 1,
            .title_colour = run.title_colour()};
  Matrix shares = counts;
  std::vector<figure::Mark> numbers;
  for (int actual = 0; actual < counts.rows(); ++actual) {
    const figure::Axis::Tick tick{static_cast<float>(actual), text::shortened(problem.classes[actual], 12)};
    plot.x.ticks.push_back(tick);
    plot.y.ticks.push_back(tick);
    float total = 0;
    for (const float count : counts.row(actual)) total += count;
    for (int predicted = 0; predicted < counts.columns(); ++predicted) {
      const float share = shares[actual, predicted] = 100 * counts[actual, predicted] / std::max(total, 1.0F);
      if (counts.rows() > max_classes_with_counts || share == 0) continue;
      numbers.emplace_back(figure::Label{.text = text::readable(counts[actual, predicted]),
                                         .at = {static_cast<float>(predicted), tick.at},
                                         .colour = {share > 60 ? ThemeColour::Role::paper : ThemeColour::Role::text}});
    }
  }
  plot.marks.emplace_back(figure::Picture{
      .grid = as_grid(shares), .box = {{-0.5F, -0.5F}, {end, end}}, .scale = figure::signed_scale(100, "")});
  plot.marks.insert(plot.marks.end(), numbers.begin(), numbers.end());
  return plot;
}

}  // namespace

Task<Figure> predictions_figure(Scene scene) {
  const ExpertsModel& run_a = model_of(scene.runs.front());
  Figure figure{.title = "Predictions",
                .caption = classifies(run_a)
                               ? "Held-out points, counted by true and predicted class. Those on the "
                                 "diagonal are right. A cell's colour is its share of the row."
                               : "Each dot is a held-out row. Perfect predictions would lie on the line."};
  if (!run_a.problem().extra_tests.empty()) {
    figure.caption += text::format(" The first {} are shown.", text::readable(run_a.problem().test.targets.columns()));
  }
  for (const Scene::Run& run : runs_where(scene, classifies(run_a) ? classifies : regresses)) {
    figure.panels.emplace_back(classifies(run_a) ? confusion_plot(run) : scatter_plot(run));
  }
  co_return figure;
}

}  // namespace lateral::experts
