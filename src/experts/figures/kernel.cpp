#include <cmath>

#include "base/text.hpp"
#include "experts/figures/common.hpp"

namespace lateral::experts {

namespace {

bool is_bank(const Model& model) {
  return model.lcl() != nullptr;
}

/// Where an expert stands on an axis: its θ on a line, and otherwise its number.
struct Places {
  figure::Axis axis;
  std::vector<int> columns;
  std::vector<float> at;

  Places(const Model& model, int most) {
    const Bank& bank = model.lcl()->bank();
    const bool line = bank.codes.rows() == 1 && model.problem().function;
    axis = line ? axis_of(model.problem().contexts[0])
                : figure::Axis{"expert", 1, std::max(2.0F, static_cast<float>(bank.size())), false, true};
    const std::vector<int> order = bank.in_order();
    for (const int rank : thinned(bank.size(), most)) {
      columns.push_back(order[rank]);
      at.push_back(line ? bank.codes(0, order[rank]) : static_cast<float>(rank + 1));
    }
  }
};

/// Kᵢⱼ for the listed experts, as it acts on the first connection: receivers in rows.
Matrix shares_among(const Model& model, std::span<const int> columns) {
  const Kernel& kernel = *model.lcl()->pathways().front().kernel;
  const bool normalised = model.settings().choice<bool>(parameter::normalise);
  const int count = static_cast<int>(columns.size());
  Matrix result(count, count);
  for (int j = 0; j < count; ++j) {
    const Vector shares = kernel.shares(columns[j]);
    for (int i = 0; i < count; ++i)
      result(i, j) = shares[columns[i]] / (normalised ? kernel.row_sums()[columns[i]] : 1);
  }
  return result;
}

figure::Surface kernel_surface(const Scene::Run& run) {
  const Model& model = model_of(run);
  const Bank& bank = model.lcl()->bank();
  Places places(model, 101);
  if (bank.size() == 1) places.columns.push_back(0);
  // A codebook's experts are not evenly spaced, so they go by number.
  figure::Axis axis = places.axis;
  if (bank.grid.empty()) axis = {"expert", 1, std::max(2.0F, static_cast<float>(bank.size())), false, true};
  figure::Surface surface{
      .title = name_of(run) + (run.label.empty() ? "Row sum " : ", row sum ") + text::readable(model.lcl()->row_sum()),
      .x = axis,
      .y = axis,
      .z = {.label = "share"},
      .heights = as_grid(shares_among(model, places.columns)),
      .box = {{axis.from, axis.from}, {axis.to, axis.to}},
      .title_ink = title_ink(run)};
  surface.x.label = "from " + axis.label;
  surface.y.label = "to " + axis.label;
  return surface;
}

}  // namespace

Task<Figure> kernel_figure(Scene scene) {
  Figure result{.title = "The kernel",
                .caption =
                    "The paper's figure 2: the share of one expert's gradient that goes to another. Backprop "
                    "has only the diagonal.",
                .scale = figure::Scale{.label = "share"}};
  for (const Scene::Run& run : runs_where(scene, is_bank)) {
    if (run.index > 0 && std::isinf(run.settings.number(parameter::zeta))) continue;
    result.panels.emplace_back(kernel_surface(run));
    co_yield breathe;
  }
  co_return result;
}

Task<Figure> row_sum_figure(Scene scene) {
  Plot plot{.x = Places(model_of(scene.runs.front()), 2).axis, .y = {.label = "ε × row sum"}};
  for (const Scene::Run& run : runs_where(scene, is_bank)) {
    const Places places(model_of(run), 256);
    const Pathway& pathway = model_of(run).lcl()->pathways().front();
    figure::Line line{.name = name_of(run, plot.y.label), .ink = figure::run_ink(run.index)};
    for (std::size_t i = 0; i < places.columns.size(); ++i) {
      const int column = places.columns[i];
      line.points.push_back({places.at[i], pathway.steps[column] * pathway.kernel->row_sums()[column]});
    }
    plot.marks.emplace_back(std::move(line));
    co_yield breathe;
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
              .title_ink = title_ink(run)};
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
