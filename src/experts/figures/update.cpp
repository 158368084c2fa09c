#include "base/text.hpp"
#include "experts/figures/common.hpp"

namespace lateral::experts {

namespace {

constexpr int max_sources = 7;

/// Returns the experts whose terms are shown, in the order of θ: the expert itself, the expert that gets the sample if
/// only one does, and the nearest others.
std::vector<int> sources_of(const Bank& bank, const Samples& next, int expert) {
  Vector distances = bank.squared_distances_from(expert);
  distances[expert] = -1;
  if (Vector scratch; !next.share_x()) distances[bank.nearest(next.contexts.row(0), scratch)] = -1;
  std::vector<int> sources = bank.experts_by_theta();
  std::ranges::sort(sources, {}, [&](int column) { return std::pair(distances[column], column); });
  sources.resize(std::min(max_sources, bank.size()));
  std::ranges::sort(sources, {}, [&](int column) { return std::pair(bank.codes[0, column], column); });
  return sources;
}

/// Returns the change in an expert's weights, found by making the next update on a copy.
std::vector<float> total_change(const Lcl& lcl, const Samples& next, int expert) {
  Lcl trial = lcl;
  trial.learn(next);
  std::vector<float> change = column_of(trial.bank().weights, expert);
  std::ranges::transform(change, column_of(lcl.bank().weights, expert), change.begin(), std::minus());
  return change;
}

}  // namespace

Task<Figure> update_figure(Scene scene) {
  const ExpertsModel& model = model_of(scene.runs.front());
  const Lcl& lcl = *model.lcl();
  const Bank& bank = lcl.bank();
  const int expert = selected_expert(scene, bank);
  const Samples next = model.problem().draw(model.settings(), model.step(), 1);
  const std::vector<int> sources = sources_of(bank, next, expert);
  const int count = static_cast<int>(sources.size());

  Plot plot{.x = {.label = "from the expert at " + model.problem().contexts[0].name, .from = -0.5F, .to = count + 1.5F},
            .y = {.label = "weight", .from = bank.shape.size() - 0.5F, .to = -0.5F}};
  Matrix terms(bank.shape.size(), count + 2);
  const std::vector<float> sum = total_change(lcl, next, expert);
  std::vector<float> rest = sum;
  for (int position = 0; position < count; ++position) {
    const std::vector<float> term = lcl.contribution(next, expert, sources[position]);
    set_column(terms, position, term);
    std::ranges::transform(rest, term, rest.begin(), std::minus());
    const float context = model.problem().contexts[0].in_own_units(bank.codes[0, sources[position]]);
    plot.x.ticks.push_back({static_cast<float>(position), sources[position] == expert ? "own" : short_number(context)});
    co_yield pause_point;
  }
  set_column(terms, count, rest);
  set_column(terms, count + 1, sum);
  plot.x.ticks.insert(plot.x.ticks.end(), {{count + 0.0F, "rest"}, {count + 1.0F, "sum"}});
  for (const int row : evenly_spread_indices(bank.shape.size(), 12))
    plot.y.ticks.push_back({static_cast<float>(row), weight_name(bank.shape, row)});

  const figure::Grid grid = as_grid(terms);
  plot.marks = {figure::Picture{.grid = grid, .box = {{plot.x.from, plot.y.to}, {plot.x.to, plot.y.from}}},
                figure::Line{.points = {{count + 0.5F, plot.y.to}, {count + 0.5F, plot.y.from}}}};
  co_return Figure{
      .title = "One update at " + describe_context(model.problem(), bank, expert),
      .caption = text::format("ΔWᵢ = −ε Σⱼ Kᵢⱼ ∇λⱼ, term by term. The next sample has {} = {}. Pause, and step "
                              "to see one update after another.",
                              model.problem().inputs[0].name,
                              short_number(model.problem().inputs[0].in_own_units(next.inputs[0, 0]))),
      .panels = {std::move(plot)},
      .scale = figure::signed_scale(figure::max_magnitude(grid.values), "change")};
}

}  // namespace lateral::experts
