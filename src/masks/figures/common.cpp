#include "masks/figures/common.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace lateral::masks::figures {

namespace {

/// Returns the largest absolute value in the plot's pictures, except in those that have a colour scale of their own.
float largest_picture_value(const Plot& plot) {
  float largest = 0;
  for (const Mark& mark : plot.marks) {
    const auto* picture = std::get_if<Picture>(&mark);
    if (picture != nullptr && !picture->scale) largest = std::max(largest, max_magnitude(picture->grid.values));
  }
  return largest;
}

Grid drawable_grid(int rows, int columns, std::vector<float> values) {
  for (float& value : values) value = drawable(value);
  return {rows, columns, std::move(values)};
}

/// Gives the surfaces one height axis that covers all of them, and returns that axis.
Axis share_height_axis(std::span<Panel* const> surfaces, const std::string& label) {
  Axis axis{.label = label, .from = std::numeric_limits<float>::infinity(), .to = 0};
  for (const Panel* surface : surfaces) {
    for (const float height : std::get<Surface>(*surface).heights.values) {
      axis.from = std::min(axis.from, height);
      axis.to = std::max(axis.to, height);
    }
  }
  // The axis of a flat surface starts at zero, so that rounding errors do not look like hills.
  if (axis.from >= 0.999F * axis.to) axis.from = 0;
  if (axis.to == 0) axis.to = 1;
  for (Panel* surface : surfaces) std::get<Surface>(*surface).z = axis;
  return axis;
}

}  // namespace

const Model& model_of(const Scene::Run& run) {
  return static_cast<const Model&>(*run.model);
}

const Learner& learner_of(const Scene::Run& run) {
  return model_of(run).learner();
}

int selected_unit(const Scene& scene, const Scene::Run& run) {
  return std::min(scene.view.integer(parameter::unit), learner_of(run).net.units()) - 1;
}

Edit select_unit(int unit) {
  return {{parameter::unit, unit + 1.0}};
}

float drawable(double value) {
  return std::abs(value) < 1e30 ? static_cast<float>(value) : std::numeric_limits<float>::quiet_NaN();
}

Grid grid_of(const Matrix& matrix) {
  return drawable_grid(matrix.rows(), matrix.columns(), flattened(matrix));
}

Grid square_grid(std::span<const float> pixels, int side) {
  return drawable_grid(side, side, {pixels.begin(), pixels.end()});
}

std::string panel_title(const Scene::Run& run, std::string_view words) {
  return text::format("{}{}{}", run.label, run.label.empty() || words.empty() ? "" : " · ", words);
}

Tiles empty_tiles(const Scene::Run& run, std::string_view words) {
  return {.title = panel_title(run, words), .title_colour = run.title_colour()};
}

std::vector<Plot> mask_plots(const Matrix& masks, int side) {
  std::vector<Plot> plots;
  for (int row = 0; row < masks.rows(); ++row) plots.push_back(picture_plot(square_grid(masks.row(row), side)));
  return plots;
}

Vector reconstruction(const Pass& pass) {
  Vector pixels = pass.input;
  numerics::add_scaled(pixels, -1, pass.error);
  return pixels;
}

Tiles reconstruction_tiles(const Scene::Run& run, const Pass& pass) {
  const int side = learner_of(run).sampler->side();

  Tiles tiles = empty_tiles(run);
  tiles.tiles = {picture_plot(square_grid(pass.input, side), "Input x"),
                 picture_plot(square_grid(reconstruction(pass), side), "Rebuilt"),
                 picture_plot(square_grid(pass.error, side), "Error e")};
  return tiles;
}

Plot unit_matrix_plot(const Scene::Run& run, const Matrix& matrix, std::string row_label, std::string column_label) {
  const float end = static_cast<float>(matrix.rows()) + 0.5F;
  return {.title = panel_title(run),
          .x = {.label = std::move(column_label), .from = 0.5F, .to = end, .integer_ticks = true},
          .y = {.label = std::move(row_label), .from = end, .to = 0.5F, .integer_ticks = true},
          .marks = {Picture{.grid = grid_of(matrix), .box = {.from = {0.5F, 0.5F}, .to = {end, end}}}},
          .aspect = 1,
          .title_colour = run.title_colour()};
}

Axis step_axis(const Scene& scene, Step first) {
  Step last = first + 1;
  for (const Scene::Run& run : scene.runs) last = std::max(last, model_of(run).steps());
  const bool logarithmic = scene.view.choice(parameter::time_axis) == TimeAxis::logarithmic;
  return {.label = "step",
          .from = logarithmic ? static_cast<float>(first) : 0,
          .to = static_cast<float>(last),
          .logarithmic = logarithmic,
          .integer_ticks = true};
}

Figure with_signed_scale(const Scene& scene, Figure figure, std::string label) {
  float largest = 0;
  for (const Panel* panel : scene.panels_for_shared_scale(figure)) {
    if (const auto* plot = std::get_if<Plot>(panel)) largest = std::max(largest, largest_picture_value(*plot));
    if (const auto* tiles = std::get_if<Tiles>(panel)) {
      for (const Plot& tile : tiles->tiles) largest = std::max(largest, largest_picture_value(tile));
    }
  }
  figure.scale = signed_scale(largest, std::move(label));
  return figure;
}

Figure with_height_scale(const Scene& scene, Figure figure, const std::string& label) {
  for (Panel& panel : figure.panels) share_height_axis(std::array{&panel}, label);
  const Axis shared = share_height_axis(scene.panels_for_shared_scale(figure), label);
  figure.scale = Scale{.low = shared.from, .high = shared.to, .label = label};
  return figure;
}

}  // namespace lateral::masks::figures
