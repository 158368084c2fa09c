// Maps of the contexts or the inputs, in which each point has the colour of its expert or of its predicted class.
#include <cmath>
#include <functional>

#include "base/text.hpp"
#include "base/time_slice.hpp"
#include "experts/figures/common.hpp"
#include "experts/refined_box.hpp"

namespace lateral::experts {

namespace {

using Quantities = std::vector<Quantity>;

constexpr int max_dots = 400;

int map_side(const Quantities& quantities) {
  return quantities.size() > 1 ? 112 : 1024;
}

/// Returns points that cover the ranges of the first two quantities, with the first changing fastest. Any further
/// quantities are 0, which is their mean.
Matrix map_points(const Quantities& quantities) {
  const Matrix even = even_points(std::min(2, static_cast<int>(quantities.size())), map_side(quantities));
  Matrix points(static_cast<int>(quantities.size()), even.columns());
  for (int row = 0; row < even.rows(); ++row) {
    const Quantity& quantity = quantities[row];
    std::ranges::transform(even.row(row), points.row(row).begin(), [&](float at) {
      return std::lerp(quantity.low, quantity.high, (at + domain_limit) / (2 * domain_limit));
    });
  }
  return points;
}

/// Returns where a column of `points` lies on the map. If there is only one quantity, the point is halfway up.
figure::Point map_point(const Quantities& quantities, const Matrix& points, int column) {
  return {quantities[0].in_own_units(points[0, column]),
          quantities.size() > 1 ? quantities[1].in_own_units(points[1, column]) : 0};
}

/// Returns a map that is coloured by `categorise`, which gives a category for each column of some points. It is called
/// with small batches, so that the task can pause.
Task<Plot> category_map(const Quantities& quantities, std::function<std::vector<int>(const Matrix&)> categorise) {
  constexpr std::size_t batch_size = 256;
  const Matrix points = map_points(quantities);
  const std::vector<int> columns = first_indices(points.columns());
  std::vector<float> categories;
  TimeSlice slice;
  for (std::size_t first = 0; first < columns.size(); first += batch_size) {
    const auto part = std::span(columns).subspan(first, std::min(batch_size, columns.size() - first));
    std::ranges::copy(categorise(gather_columns(points, part)), std::back_inserter(categories));
    if (slice.over()) co_yield pause_point;
  }

  Plot plot{.x = axis_of(quantities[0]), .y = {.from = -1, .to = 1, .ticks = {{0, " "}}}};
  if (quantities.size() > 1) {
    plot.y = axis_of(quantities[1]);
    plot.aspect = 1;
  }
  const int side = map_side(quantities);
  const figure::Grid grid{points.columns() / side, side, std::move(categories)};
  const figure::Box box = pixel_box(plot.x, plot.y, grid);
  const std::vector<figure::Point> top{{box.from.x, box.to.y}, box.to};
  const std::vector<figure::Point> bottom{box.from, {box.to.x, box.from.y}};
  // A translucent layer makes the map pale, so that dots stand out on it.
  plot.marks = {figure::Picture{.grid = grid, .box = box, .scale = figure::Scale{figure::Scale::Map::categorical}},
                figure::Band{bottom, top, {.role = ThemeColour::Role::paper, .opacity = 0.62F}}};
  co_return plot;
}

void add_refined_box_outline(const Scene::Run& run, Plot& plot) {
  std::vector<float> box = read_refined_box(run.settings.text(parameter::refine));
  if (box.empty()) return;
  if (!plot.aspect) {
    box[1] = -0.95F;
    box[3] = 0.95F;
  }
  plot.marks.emplace_back(
      figure::Line{"refined",
                   {{box[0], box[1]}, {box[2], box[1]}, {box[2], box[3]}, {box[0], box[3]}, {box[0], box[1]}},
                   accent,
                   2,
                   true});
}

Task<Plot> regions_plot(const Scene& scene) {
  const Scene::Run& run = scene.runs.front();
  const Problem& problem = model_of(run).problem();
  const Bank& bank = model_of(run).lcl()->bank();
  Plot plot =
      co_await category_map(problem.contexts, [&](const Matrix& contexts) { return bank.nearest_experts(contexts); });
  if (!problem.function && problem.contexts.size() > 1) {
    figure::Dots data{.colour = {ThemeColour::Role::muted, 0, 0.5F}, .radius = 1.25F};
    for (const int column : evenly_spread_indices(problem.test.contexts.columns(), max_dots)) {
      data.points.push_back(map_point(problem.contexts, problem.test.contexts, column));
    }
    plot.marks.emplace_back(std::move(data));
  }
  figure::Dots codes{.name = "codes", .radius = bank.size() > 60 ? 2 : 3.5F};
  for (const int column : bank.experts_by_theta()) {
    codes.clicks.push_back(select_expert(static_cast<int>(codes.points.size())));
    codes.points.push_back(map_point(problem.contexts, bank.codes, column));
  }
  const figure::Dots selection_ring{
      .points = {codes.points[selected_rank(scene, bank)]}, .colour = accent, .radius = 7, .hollow = true};
  plot.marks.insert(plot.marks.end(), {std::move(codes), selection_ring});
  if (run.settings.applies(parameter::refine)) {
    plot.drag = {figure::Drag::Kind::region, &parameter::refine};
    add_refined_box_outline(run, plot);
  }
  co_return plot;
}

/// Returns the predicted class for each column of inputs. A context that is separate from the inputs is held at its
/// mean.
std::vector<int> classes_at(const ExpertsModel& model, const Matrix& inputs) {
  const Problem& problem = model.problem();
  const Matrix outputs = model.method().predict(
      {problem.relative_inputs ? inputs : Matrix(static_cast<int>(problem.contexts.size()), inputs.columns()), inputs});
  std::vector<int> classes = first_indices(inputs.columns());
  for (int& column : classes) column = class_of(outputs, column);
  return classes;
}

Task<Plot> decisions_plot(const Scene::Run& run) {
  const Problem& problem = model_of(run).problem();
  Plot plot =
      co_await category_map(problem.inputs, [&](const Matrix& inputs) { return classes_at(model_of(run), inputs); });
  plot.title = run.label;
  plot.title_colour = run.title_colour();
  std::vector<figure::Dots> points;
  for (const std::string& name : problem.classes) {
    points.push_back({.name = name, .colour = category_colour(static_cast<int>(points.size())), .radius = 2});
  }
  for (const int column : evenly_spread_indices(problem.test.targets.columns(), max_dots)) {
    points[static_cast<int>(problem.test.targets[0, column])].points.push_back(
        map_point(problem.inputs, problem.test.inputs, column));
  }
  plot.marks.insert(plot.marks.end(), points.begin(), points.end());
  co_return plot;
}

std::string_view slice_remark(const Quantities& quantities) {
  return quantities.size() > 2 ? " The map is a slice, with the other columns at their means." : "";
}

}  // namespace

Task<Figure> regions_figure(Scene scene) {
  const ExpertsModel& model = model_of(scene.runs.front());
  const int count = model.lcl()->bank().size();
  Plot map = co_await regions_plot(scene);
  co_return Figure{.title = count == 1 ? "One region" : text::format("{} regions", count),
                   .caption = text::format(
                       "Each colour is one expert's region, round its code. Click a code to select it{}.{}",
                       model.settings().applies(parameter::refine) ? ", or drag to refine a part from now on" : "",
                       slice_remark(model.problem().contexts)),
                   .panels = {std::move(map)}};
}

Task<Figure> decisions_figure(Scene scene) {
  Figure result{
      .title = "Decision regions",
      .caption = text::format("The class that each place is given, under held-out points in their true classes.{}",
                              slice_remark(model_of(scene.runs.front()).problem().inputs))};
  for (const Scene::Run& run :
       runs_where(scene, [](const ExpertsModel& model) { return !model.problem().classes.empty(); })) {
    result.panels.emplace_back(co_await decisions_plot(run));
    co_yield pause_point;
  }
  co_return result;
}

}  // namespace lateral::experts
