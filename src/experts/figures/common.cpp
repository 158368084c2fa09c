#include "experts/figures/common.hpp"

#include <array>
#include <cmath>

#include "base/text.hpp"

namespace lateral::experts {

namespace {

std::string subscript(int number) {
  constexpr std::array digits{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
  return (number >= 10 ? subscript(number / 10) : "") + digits.at(number % 10);
}

}  // namespace

std::vector<Scene::Run> runs_where(const Scene& scene, bool (*predicate)(const ExpertsModel&)) {
  std::vector<Scene::Run> runs = scene.runs;
  std::erase_if(runs, [&](const Scene::Run& run) { return !predicate(model_of(run)); });
  return runs;
}

figure::Grid as_grid(const Matrix& matrix) {
  return {matrix.rows(), matrix.columns(), flattened(matrix)};
}

figure::Axis axis_of(const Quantity& quantity) {
  const float margin = quantity.high > quantity.low ? 0 : 1;
  return {.label = quantity.name,
          .from = quantity.in_own_units(quantity.low - margin),
          .to = quantity.in_own_units(quantity.high + margin)};
}

figure::Box pixel_box(const figure::Axis& x, const figure::Axis& y, const figure::Grid& grid) {
  const float across = (x.to - x.from) / static_cast<float>(2 * std::max(1, grid.columns - 1));
  const float up = (y.to - y.from) / static_cast<float>(2 * std::max(1, grid.rows - 1));
  return {{x.from - across, y.from - up}, {x.to + across, y.to + up}};
}

std::vector<figure::Point> points_of(std::span<const float> xs, std::span<const float> ys) {
  std::vector<figure::Point> points(xs.size());
  std::ranges::transform(xs, ys, points.begin(), [](float x, float y) { return figure::Point{x, y}; });
  return points;
}

int selected_rank(const Scene& scene, const Bank& bank) {
  return std::min(scene.view.integer(parameter::expert), bank.size()) - 1;
}

int selected_expert(const Scene& scene, const Bank& bank) {
  const Lcl* const run_a = model_of(scene.runs.front()).lcl();
  const Bank& reference_bank =
      run_a != nullptr && run_a->bank().codes.rows() == bank.codes.rows() ? run_a->bank() : bank;
  Vector distances;
  return bank.nearest(
      column_of(reference_bank.codes, reference_bank.experts_by_theta()[selected_rank(scene, reference_bank)]),
      distances);
}

Edit select_expert(int rank) {
  return {{parameter::expert, rank + 1.0}};
}

std::string short_number(float value) {
  return text::readable(std::round(100.0 * value) / 100);
}

std::string describe_context(const Problem& problem, const Bank& bank, int expert) {
  std::vector<std::string> parts;
  for (int row = 0; row < std::min(2, bank.codes.rows()); ++row) {
    const Quantity& context = problem.contexts[row];
    parts.push_back(context.name + " = " + text::readable(context.in_own_units(bank.codes[row, expert])));
  }
  return text::join(parts, ", ");
}

std::string weight_name(const NetworkShape& shape, int row) {
  const auto second_index = [](int index, int count) { return count > 1 ? "," + subscript(index + 1) : ""; };
  if (row >= shape.output_bias_row(0))
    return "c" + (shape.outputs > 1 ? subscript(row - shape.output_bias_row(0) + 1) : "");
  const std::string unit = subscript(row / shape.unit_size() + 1);
  const int part = row % shape.unit_size();
  if (part < shape.inputs) return "w" + unit + second_index(part, shape.inputs);
  return part == shape.inputs ? "b" + unit : "v" + unit + second_index(part - shape.inputs - 1, shape.outputs);
}

}  // namespace lateral::experts
