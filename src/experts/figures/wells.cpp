#include <cmath>

#include "experts/figures/common.hpp"
#include "experts/outputs_along_x.hpp"

namespace lateral::experts {

namespace {

constexpr int well_side = 41;

/// Returns an expert's weights minus `origin`, with a row for each recorded epoch and a last row for the present.
Matrix weight_path(const ExpertsModel& model, int expert, std::span<const float> origin) {
  const Bank& bank = model.lcl()->bank();
  const numerics::RowLog& weight_history = model.weight_history();
  Matrix path(weight_history.size() + 1, bank.shape.size());
  for (int record = 0; record < path.rows(); ++record) {
    for (int row = 0; row < path.columns(); ++row) {
      const float weight = record < weight_history.size() ? weight_history[record][row * bank.size() + expert]
                                                          : bank.weights[row, expert];
      path.row(record)[row] = weight - origin[row];
    }
  }
  return path;
}

/// Returns two orthogonal unit vectors as rows. The first points to the furthest point of the paths, and the second to
/// the point that is furthest from that line.
Matrix plane_through(std::span<const Matrix> paths) {
  Matrix axes(2, paths.front().columns());
  for (int axis = 0; axis < 2; ++axis) {
    float furthest = 0;
    const auto consider = [&](Vector point) {
      if (axis == 1) numerics::add_scaled(point, -numerics::dot(point, axes.row(0)), axes.row(0));
      if (dot(point, point) <= furthest) return;
      furthest = dot(point, point);
      std::ranges::copy(point, axes.row(axis).begin());
    };
    // Before any weight has moved, the directions of the first two weights are used.
    Vector point(axes.columns());
    for (int weight = 0; weight < 2; ++weight) {
      std::ranges::fill(point, 0.0F);
      point[weight] = 1e-3F;
      consider(point);
    }
    for (const Matrix& path : paths) {
      for (int record = 0; record < path.rows(); ++record) {
        std::ranges::copy(path.row(record), point.begin());
        consider(point);
      }
    }
    numerics::normalise(axes.row(axis));
  }
  return axes;
}

/// Widens an axis to include a value, with a margin.
void widen_to_include(figure::Axis& axis, float value) {
  axis.from = std::min(axis.from, 1.3F * value);
  axis.to = std::max(axis.to, 1.3F * value);
}

}  // namespace

Task<Figure> wells_figure(Scene scene) {
  const ExpertsModel& model = model_of(scene.runs.front());
  const Bank& bank = model.lcl()->bank();
  const int rank = selected_rank(scene, bank);
  const std::vector<int> experts = bank.experts_by_theta();
  const std::vector<float> origin = column_of(bank.weights, experts[rank]);
  std::vector<Matrix> paths;
  for (const int other : {rank, rank - 1, rank + 1}) {
    if (other >= 0 && other < bank.size()) paths.push_back(weight_path(model, experts[other], origin));
  }
  const Matrix axes = plane_through(paths);

  figure::Surface surface{
      .x = {"along its path", -0.5F, 0.5F}, .y = {"across", -0.5F, 0.5F}, .heights = {well_side, well_side}};
  for (const Matrix& path : paths) {
    const bool own = surface.paths.empty();
    std::string name = own ? "this expert" : "its neighbours";
    if (surface.paths.size() > 1) name.clear();  // The legend names the neighbours once.
    surface.paths.push_back(
        {.name = std::move(name), .colour = own ? ThemeColour{ThemeColour::Role::positive} : muted});
    auto& points = surface.paths.back().points;
    for (int record = 0; record < path.rows(); ++record) {
      points.push_back({numerics::dot(path.row(record), axes.row(0)), numerics::dot(path.row(record), axes.row(1))});
      widen_to_include(surface.x, points.back().x);
      widen_to_include(surface.y, points.back().y);
    }
  }
  std::ranges::reverse(surface.paths);  // The expert's own path is drawn last, on top.
  surface.box = {{surface.x.from, surface.y.from}, {surface.x.to, surface.y.to}};

  const Queries queries = along_x(repeat_column(column_of(bank.codes, experts[rank]), well_side));
  const Matrix targets = model.problem().function->table(column_of(queries.inputs, 0), queries.contexts);
  for (int row = 0; row < well_side; ++row) {
    Matrix weights = repeat_column(origin, well_side);
    const float across = std::lerp(surface.y.from, surface.y.to, static_cast<float>(row) / (well_side - 1));
    for (int column = 0; column < well_side; ++column) {
      const float along = std::lerp(surface.x.from, surface.x.to, static_cast<float>(column) / (well_side - 1));
      for (int weight = 0; weight < weights.rows(); ++weight)
        weights[weight, column] += along * axes[0, weight] + across * axes[1, weight];
    }
    for (const float loss : mean_squared_errors(outputs_along_x(bank.shape, weights), targets)) {
      surface.heights.values.push_back(std::sqrt(loss));
    }
    if (row % 4 == 3) co_yield pause_point;
  }
  surface.z = {.label = "RMSE", .to = std::max(1e-3F, figure::max_magnitude(surface.heights.values))};
  co_return Figure{.title = "The well at " + describe_context(model.problem(), bank, experts[rank]),
                   .caption =
                       "This expert's error over a plane of its weights, through where it is now (§4.2). The "
                       "paths are shadows on that plane, and its neighbours' belong to their own wells.",
                   .panels = {surface},
                   .scale = figure::Scale{.high = surface.z.to, .label = "RMSE"}};
}

}  // namespace lateral::experts
