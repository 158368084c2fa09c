#include <array>
#include <cmath>

#include "base/text.hpp"
#include "experts/figures/common.hpp"

namespace lateral::experts {

namespace {

bool is_bank(const Model& model) {
  return model.lcl() != nullptr;
}

figure::Axis by_number(const Bank& bank) {
  return {.label = "expert", .from = 1, .to = std::max(2.0F, static_cast<float>(bank.size())), .whole = true};
}

/// Where an expert stands on an axis: its θ on a line, and otherwise its number.
struct Places {
  figure::Axis axis;
  std::vector<int> columns;
  std::vector<float> at;

  Places(const Model& model, int most) {
    const Bank& bank = model.lcl()->bank();
    const bool line = bank.codes.rows() == 1 && model.problem().function;
    axis = line ? axis_of(model.problem().contexts[0]) : by_number(bank);
    const std::vector<int> order = bank.in_order();
    for (const int rank : thinned(bank.size(), most)) {
      columns.push_back(order[rank]);
      at.push_back(line ? bank.codes(0, order[rank]) : static_cast<float>(rank + 1));
    }
  }
};

/// Kᵢⱼ as it acts on the first connection, with the receivers i in rows.
Matrix shares_among(const Model& model, std::span<const int> receivers, std::span<const int> sources) {
  const Kernel& kernel = *model.lcl()->pathways().front().kernel;
  const bool normalised = model.settings().choice<bool>(parameter::normalise);
  Matrix result(static_cast<int>(receivers.size()), static_cast<int>(sources.size()));
  for (int j = 0; j < result.columns(); ++j) {
    const Vector shares = kernel.shares(sources[j]);
    for (int i = 0; i < result.rows(); ++i) {
      result(i, j) = shares[receivers[i]] / (normalised ? kernel.row_sums()[receivers[i]] : 1);
    }
  }
  return result;
}

Plot matrix_plot(const Scene::Run& run) {
  const Model& model = model_of(run);
  const Bank& bank = model.lcl()->bank();
  const Places places(model, 128);
  // A codebook's experts are not evenly spaced, so they go by number.
  const figure::Axis axis = bank.grid.empty() ? by_number(bank) : places.axis;
  figure::Grid shares = as_grid(shares_among(model, places.columns, places.columns));
  const figure::Box box = pixel_box(axis, axis, shares);
  return {.title = "Row sum " + text::readable(model.lcl()->row_sum()),
          .x = {"from " + axis.label, box.from.x, box.to.x, false, axis.whole},
          .y = {"to " + axis.label, box.from.y, box.to.y, false, axis.whole},
          .marks = {figure::Picture{.grid = std::move(shares), .box = box}},
          .aspect = 1,
          .title_ink = run.title_ink()};
}

/// What the selected expert gives to each of the others.
figure::Line profile(const Scene& scene, const Scene::Run& run) {
  const Model& model = model_of(run);
  const Places places(model, most_experts);
  const std::array source{selected_in(scene, model.lcl()->bank())};
  return {.name = run.label,
          .points = points_of(places.at, column_of(shares_among(model, places.columns, source), 0)),
          .ink = figure::run_ink(run.index)};
}

}  // namespace

Task<Figure> kernel_figure(Scene scene) {
  Figure result{.title = "The kernel",
                .caption =
                    "The share of one expert's gradient that goes to another. The curve is the paper's figure "
                    "2, and is one column of the matrix. Backprop has only the diagonal.",
                .scale = figure::Scale{.label = "share"}};
  const Model& lead = model_of(scene.runs.front());
  Plot curves{.title = "From " + place_of(lead.problem(), lead.lcl()->bank(), selected_in(scene, lead.lcl()->bank())),
              .x = Places(lead, 2).axis,
              .y = {"share", 0, 1.05F}};
  for (const Scene::Run& run : runs_where(scene, is_bank)) {
    if (run.index > 0 && std::isinf(run.settings.number(parameter::zeta))) continue;
    curves.marks.emplace_back(profile(scene, run));
    result.panels.emplace_back(matrix_plot(run));
    co_yield pause_point;
  }
  result.panels.emplace(result.panels.begin(), std::move(curves));
  co_return result;
}

Task<Figure> row_sum_figure(Scene scene) {
  Plot plot{.x = Places(model_of(scene.runs.front()), 2).axis, .y = {.label = "ε × row sum"}};
  for (const Scene::Run& run : runs_where(scene, is_bank)) {
    const Places places(model_of(run), 256);
    const Pathway& pathway = model_of(run).lcl()->pathways().front();
    figure::Line line{.name = run.name_or(plot.y.label), .ink = figure::run_ink(run.index)};
    for (std::size_t i = 0; i < places.columns.size(); ++i) {
      const int column = places.columns[i];
      line.points.push_back({places.at[i], pathway.steps[column] * pathway.kernel->row_sums()[column]});
    }
    plot.marks.emplace_back(std::move(line));
    co_yield pause_point;
  }
  fit_y_axis(plot);
  plot.y.from = 0;
  co_return Figure{.title = "The size of a step",
                   .caption =
                       "The rate times the kernel's row sum: how far an expert moves when all its neighbours "
                       "agree. Experts at the ends have fewer neighbours.",
                   .panels = {std::move(plot)}};
}

Task<Figure> connections_figure(Scene scene) {
  Figure result{.title = "Each connection's ζ",
                .caption =
                    "Between each pair of neighbours. A weight is shared widely (low ζ) where their gradients "
                    "for it agree and their values are close."};
  float top = 0.1F;
  for (const auto& run : runs_where(scene, [](const Model& m) { return is_bank(m) && m.lcl()->agreement(); })) {
    const Lcl& lcl = *model_of(run).lcl();
    const Shape& shape = lcl.bank().shape;
    const float zeta = std::min(run.settings.real(parameter::zeta), 100.0F);
    const auto rows = static_cast<float>(shape.size());
    Plot plot{.title = run.label,
              .x = {"θ", -edge, edge},
              .y = {"connection", rows - 0.5F, -0.5F},
              .title_ink = run.title_ink()};
    figure::Grid grid{shape.size(), lcl.bank().size() - 1};
    for (int row = 0; row < shape.size(); ++row) {
      const std::vector<float> zetas = lcl.agreement()->zetas(row, zeta);
      grid.values.insert(grid.values.end(), zetas.begin(), zetas.end());
    }
    for (const int row : thinned(shape.size(), 12))
      plot.y.ticks.push_back({static_cast<float>(row), weight_name(shape, row)});
    plot.marks = {figure::Picture{.grid = std::move(grid), .box = {{-edge, -0.5F}, {edge, rows - 0.5F}}}};
    top = std::max(top, 2 * zeta);
    result.panels.emplace_back(std::move(plot));
  }
  result.scale = {.high = top, .label = "ζ"};
  co_return result;
}

}  // namespace lateral::experts
