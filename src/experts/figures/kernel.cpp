#include <array>
#include <cmath>

#include "base/text.hpp"
#include "experts/figures/common.hpp"

namespace lateral::experts {

namespace {

bool is_bank(const ExpertsModel& model) {
  return model.lcl() != nullptr;
}

figure::Axis axis_by_number(const Bank& bank) {
  return {.label = "expert", .from = 1, .to = std::max(2.0F, static_cast<float>(bank.size())), .integer_ticks = true};
}

/// An axis, and the positions on it of up to `max_count` experts. A position is θ if the experts lie on a line, and
/// otherwise the expert's number.
struct ExpertAxis {
  figure::Axis axis;
  std::vector<int> columns;
  std::vector<float> positions;

  ExpertAxis(const ExpertsModel& model, int max_count) {
    const Bank& bank = model.lcl()->bank();
    const bool line = bank.codes.rows() == 1 && model.problem().function;
    axis = line ? axis_of(model.problem().contexts[0]) : axis_by_number(bank);
    const std::vector<int> order = bank.experts_by_theta();
    for (const int rank : evenly_spread_indices(bank.size(), max_count)) {
      columns.push_back(order[rank]);
      positions.push_back(line ? bank.codes[0, order[rank]] : static_cast<float>(rank + 1));
    }
  }
};

/// Returns part of the kernel of the first group of connections, with a row for each receiver i and a column for each
/// source j.
Matrix shares_among(const ExpertsModel& model, std::span<const int> receivers, std::span<const int> sources) {
  const Kernel& kernel = *model.lcl()->connection_groups().front().kernel;
  const bool normalised = model.settings().choice(parameter::normalise);
  Matrix result(static_cast<int>(receivers.size()), static_cast<int>(sources.size()));
  for (int j = 0; j < result.columns(); ++j) {
    const Vector shares = kernel.column(sources[j]).shares;
    for (int i = 0; i < result.rows(); ++i) {
      result[i, j] = shares[receivers[i]] / (normalised ? kernel.row_sums()[receivers[i]] : 1);
    }
  }
  return result;
}

Plot matrix_plot(const Scene::Run& run) {
  const ExpertsModel& model = model_of(run);
  const Bank& bank = model.lcl()->bank();
  const ExpertAxis expert_axis(model, 128);
  // A codebook's experts are not evenly spaced, so the picture places them by number.
  const figure::Axis axis = bank.on_grid ? expert_axis.axis : axis_by_number(bank);
  figure::Grid shares = as_grid(shares_among(model, expert_axis.columns, expert_axis.columns));
  const figure::Box box = pixel_box(axis, axis, shares);
  return {.title = "Row sum " + text::readable(model.lcl()->row_sum()),
          .x = {"from " + axis.label, box.from.x, box.to.x, false, axis.integer_ticks},
          .y = {"to " + axis.label, box.from.y, box.to.y, false, axis.integer_ticks},
          .marks = {figure::Picture{.grid = std::move(shares), .box = box}},
          .aspect = 1,
          .title_colour = run.title_colour()};
}

/// Returns the curve of the shares that the other experts take of the selected expert's gradient.
figure::Line shares_curve(const Scene& scene, const Scene::Run& run) {
  const ExpertsModel& model = model_of(run);
  const ExpertAxis expert_axis(model, max_experts);
  const std::array source{selected_expert(scene, model.lcl()->bank())};
  return {.name = run.label,
          .points = points_of(expert_axis.positions, column_of(shares_among(model, expert_axis.columns, source), 0)),
          .colour = figure::run_colour(run.index)};
}

}  // namespace

Task<Figure> kernel_figure(Scene scene) {
  Figure result{.title = "The kernel",
                .caption =
                    "The share of one expert's gradient that goes to another. The curve is the paper's figure "
                    "2, and is one column of the matrix. Backprop has only the diagonal.",
                .scale = figure::Scale{.label = "share"}};
  const ExpertsModel& run_a = model_of(scene.runs.front());
  Plot curves{.title = "From " + describe_context(run_a.problem(), run_a.lcl()->bank(),
                                                  selected_expert(scene, run_a.lcl()->bank())),
              .x = ExpertAxis(run_a, 2).axis,
              .y = {"share", 0, 1.05F}};
  for (const Scene::Run& run : runs_where(scene, is_bank)) {
    if (run.index > 0 && std::isinf(run.settings.number(parameter::zeta))) continue;
    curves.marks.emplace_back(shares_curve(scene, run));
    result.panels.emplace_back(matrix_plot(run));
    co_yield pause_point;
  }
  result.panels.emplace(result.panels.begin(), std::move(curves));
  co_return result;
}

Task<Figure> row_sum_figure(Scene scene) {
  Plot plot{.x = ExpertAxis(model_of(scene.runs.front()), 2).axis, .y = {.label = "ε × row sum"}};
  for (const Scene::Run& run : runs_where(scene, is_bank)) {
    const ExpertAxis expert_axis(model_of(run), 256);
    const ConnectionGroup& group = model_of(run).lcl()->connection_groups().front();
    figure::Line line{.name = run.name_or(plot.y.label), .colour = figure::run_colour(run.index)};
    for (std::size_t i = 0; i < expert_axis.columns.size(); ++i) {
      const int column = expert_axis.columns[i];
      line.points.push_back({expert_axis.positions[i], group.rates[column] * group.kernel->row_sums()[column]});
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
  float max_zeta = 0.1F;
  for (const auto& run : runs_where(scene, [](const ExpertsModel& m) { return is_bank(m) && m.lcl()->agreement(); })) {
    const Lcl& lcl = *model_of(run).lcl();
    const NetworkShape& shape = lcl.bank().shape;
    const float zeta = std::min(run.settings.real(parameter::zeta), 100.0F);
    const auto rows = static_cast<float>(shape.size());
    Plot plot{.title = run.label,
              .x = {"θ", -domain_limit, domain_limit},
              .y = {"connection", rows - 0.5F, -0.5F},
              .title_colour = run.title_colour()};
    figure::Grid grid{shape.size(), lcl.bank().size() - 1};
    for (int row = 0; row < shape.size(); ++row) {
      const std::vector<float> zetas = lcl.agreement()->zetas(row, zeta);
      grid.values.insert(grid.values.end(), zetas.begin(), zetas.end());
    }
    for (const int row : evenly_spread_indices(shape.size(), 12))
      plot.y.ticks.push_back({static_cast<float>(row), weight_name(shape, row)});
    plot.marks = {
        figure::Picture{.grid = std::move(grid), .box = {{-domain_limit, -0.5F}, {domain_limit, rows - 0.5F}}}};
    max_zeta = std::max(max_zeta, 2 * zeta);
    result.panels.emplace_back(std::move(plot));
  }
  result.scale = {.high = max_zeta, .label = "ζ"};
  co_return result;
}

}  // namespace lateral::experts
