// The plane of contexts or inputs, coloured by the expert that owns each place or the class that it is given.
#include <cmath>
#include <functional>

#include "base/text.hpp"
#include "base/time_slice.hpp"
#include "experts/figures/common.hpp"
#include "experts/region.hpp"

namespace lateral::experts {

namespace {

using Quantities = std::vector<Quantity>;

constexpr int most_dots = 400;

int map_side(const Quantities& quantities) {
  return quantities.size() > 1 ? 112 : 1024;
}

/// Points that cover the first two quantities' ranges, the first fastest, with any others at 0, which is their mean.
Matrix cover(const Quantities& quantities) {
  const Matrix even = lattice(std::min(2, static_cast<int>(quantities.size())), map_side(quantities));
  Matrix points(static_cast<int>(quantities.size()), even.columns());
  for (int row = 0; row < even.rows(); ++row) {
    const Quantity& quantity = quantities[row];
    std::ranges::transform(even.row(row), points.row(row).begin(),
                           [&](float at) { return std::lerp(quantity.low, quantity.high, (at + edge) / (2 * edge)); });
  }
  return points;
}

/// On a line, everything is drawn halfway up.
figure::Point shown(const Quantities& quantities, const Matrix& points, int column) {
  return {quantities[0].shown(points(0, column)), quantities.size() > 1 ? quantities[1].shown(points(1, column)) : 0};
}

/// `categorise` gives a category for each column of some points. It gets them in bands, so that the work can pause.
Task<Plot> map_of(const Quantities& quantities, std::function<std::vector<int>(const Matrix&)> categorise) {
  constexpr std::size_t band = 256;
  const Matrix points = cover(quantities);
  const std::vector<int> columns = first_indices(points.columns());
  std::vector<float> categories;
  TimeSlice slice;
  for (std::size_t first = 0; first < columns.size(); first += band) {
    const auto part = std::span(columns).subspan(first, std::min(band, columns.size() - first));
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
  // A veil turns the map to pastels, on which the dots stand out.
  plot.marks = {figure::Picture{.grid = grid, .box = box, .scale = figure::Scale{figure::Scale::Map::categorical}},
                figure::Band{bottom, top, {.role = Ink::Role::paper, .opacity = 0.62F}}};
  co_return plot;
}

void outline_refined(const Scene::Run& run, Plot& plot) {
  std::vector<float> box = read_region(run.settings.text(parameter::refine));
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

Task<Plot> regions_of(const Scene& scene) {
  const Scene::Run& run = scene.runs.front();
  const Problem& problem = model_of(run).problem();
  const Bank& bank = model_of(run).lcl()->bank();
  Plot plot = co_await map_of(problem.contexts, [&](const Matrix& contexts) { return bank.owners(contexts); });
  if (!problem.function && problem.contexts.size() > 1) {
    figure::Dots data{.ink = {Ink::Role::muted, 0, 0.5F}, .radius = 1.25F};
    for (const int column : thinned(problem.test.contexts.columns(), most_dots)) {
      data.points.push_back(shown(problem.contexts, problem.test.contexts, column));
    }
    plot.marks.emplace_back(std::move(data));
  }
  figure::Dots codes{.name = "codes", .radius = bank.size() > 60 ? 2 : 3.5F};
  for (const int column : bank.in_order()) {
    codes.clicks.push_back(select(static_cast<int>(codes.points.size())));
    codes.points.push_back(shown(problem.contexts, bank.codes, column));
  }
  const figure::Dots chosen{
      .points = {codes.points[selected_rank(scene, bank)]}, .ink = accent, .radius = 7, .hollow = true};
  plot.marks.insert(plot.marks.end(), {std::move(codes), chosen});
  if (run.settings.applies(parameter::refine)) {
    plot.drag = {figure::Drag::Kind::region, &parameter::refine};
    outline_refined(run, plot);
  }
  co_return plot;
}

/// A context that is not the input is held at its mean.
std::vector<int> classes_at(const Model& model, const Matrix& inputs) {
  const Problem& problem = model.problem();
  const Matrix outputs = model.learner().predict(
      {problem.local ? inputs : Matrix(static_cast<int>(problem.contexts.size()), inputs.columns()), inputs});
  std::vector<int> classes = first_indices(inputs.columns());
  for (int& column : classes) column = class_of(outputs, column);
  return classes;
}

Task<Plot> decisions_of(const Scene::Run& run) {
  const Problem& problem = model_of(run).problem();
  Plot plot = co_await map_of(problem.inputs, [&](const Matrix& inputs) { return classes_at(model_of(run), inputs); });
  plot.title = run.label;
  plot.title_ink = run.title_ink();
  std::vector<figure::Dots> points;
  for (const std::string& name : problem.classes) {
    points.push_back({.name = name, .ink = category_ink(static_cast<int>(points.size())), .radius = 2});
  }
  for (const int column : thinned(problem.test.truth.columns(), most_dots)) {
    points[static_cast<int>(problem.test.truth(0, column))].points.push_back(
        shown(problem.inputs, problem.test.inputs, column));
  }
  plot.marks.insert(plot.marks.end(), points.begin(), points.end());
  co_return plot;
}

std::string_view about_the_rest(const Quantities& quantities) {
  return quantities.size() > 2 ? " The map is a slice, with the other columns at their means." : "";
}

}  // namespace

Task<Figure> regions_figure(Scene scene) {
  const Model& model = model_of(scene.runs.front());
  const int count = model.lcl()->bank().size();
  Plot map = co_await regions_of(scene);
  co_return Figure{.title = count == 1 ? "One region" : text::format("{} regions", count),
                   .caption = text::format(
                       "Each colour is one expert's region, round its code. Click a code to select it{}.{}",
                       model.settings().applies(parameter::refine) ? ", or drag to refine a part from now on" : "",
                       about_the_rest(model.problem().contexts)),
                   .panels = {std::move(map)}};
}

Task<Figure> decisions_figure(Scene scene) {
  Figure result{
      .title = "Decision regions",
      .caption = text::format("The class that each place is given, under held-out points in their true classes.{}",
                              about_the_rest(model_of(scene.runs.front()).problem().inputs))};
  for (const Scene::Run& run : runs_where(scene, [](const Model& model) { return !model.problem().classes.empty(); })) {
    result.panels.emplace_back(co_await decisions_of(run));
    co_yield pause_point;
  }
  co_return result;
}

}  // namespace lateral::experts
