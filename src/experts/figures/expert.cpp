#include <cmath>

#include "experts/figures/slices.hpp"

namespace lateral::experts {

namespace {

using figure::Point;

/// Returns the position of a node in a layer of `count` nodes, counted from the top.
Point node_position(int layer, int index, int count) {
  return {static_cast<float>(layer), (static_cast<float>(index) + 0.5F) / static_cast<float>(count)};
}

/// Returns a label beside a connection, on the side where no other connection passes.
figure::Label connection_label(Point from, Point to, std::string words) {
  const auto along = [&](float fraction) {
    return Point{std::lerp(from.x, to.x, fraction), std::lerp(from.y, to.y, fraction)};
  };
  if (from.x == 0 && from.y != to.y)
    return {.text = "    " + words, .at = along(0.66F), .align = figure::Label::Align::left};
  const Point middle = along(0.5F);
  return {.text = std::move(words), .at = {middle.x + 0.12F * from.x, middle.y + (middle.y <= 0.5F ? -0.09F : 0.09F)}};
}

Plot network_diagram(const Problem& problem, const NetworkShape& shape, const std::vector<float>& weights) {
  Plot plot{.x = {.from = -0.45F, .to = 2.45F}, .y = {.from = 1, .to = 0}, .show_axes = false};
  const float largest = std::max(1e-6F, figure::max_magnitude(weights));
  std::vector<figure::Mark> labels;
  const auto connect = [&](Point from, Point to, int row) {
    const ThemeColour colour{weights[row] < 0 ? ThemeColour::Role::negative : ThemeColour::Role::positive};
    plot.marks.emplace_back(
        figure::Line{.points = {from, to}, .colour = colour, .width = 0.5F + 4 * std::abs(weights[row]) / largest});
    if (shape.size() <= 6)
      labels.emplace_back(connection_label(from, to, weight_name(shape, row) + " " + short_number(weights[row])));
  };

  figure::Dots nodes{.colour = muted, .radius = shape.hidden > 8 ? 3.0F : 8.0F};
  for (int unit = 0; unit < shape.hidden; ++unit) {
    const Point hidden = nodes.points.emplace_back(node_position(1, unit, shape.hidden));
    for (int input = 0; input <= shape.inputs; ++input)
      connect(node_position(0, input, shape.inputs + 1), hidden, shape.input_weight_row(unit, input));
    for (int to = 0; to < shape.outputs; ++to)
      connect(hidden, node_position(2, to, shape.outputs), shape.output_weight_row(unit, to));
  }
  for (int input = 0; input <= shape.inputs; ++input) {
    const Point at = nodes.points.emplace_back(node_position(0, input, shape.inputs + 1));
    const std::string name = input == shape.inputs ? "1" : problem.inputs[input].name;
    labels.emplace_back(
        figure::Label{.text = name.size() > 5 ? std::to_string(input + 1) + "." : name, .at = {-0.25F, at.y}});
  }
  for (int to = 0; to < shape.outputs; ++to) {
    labels.emplace_back(
        figure::Label{.text = "φ", .at = {2.25F, nodes.points.emplace_back(node_position(2, to, shape.outputs)).y}});
  }
  plot.marks.emplace_back(std::move(nodes));
  plot.marks.insert(plot.marks.end(), labels.begin(), labels.end());
  return plot;
}

}  // namespace

Task<Figure> expert_figure(Scene scene) {
  const ExpertsModel& model = model_of(scene.runs.front());
  const Bank& bank = model.lcl()->bank();
  const int expert = selected_expert(scene, bank);
  Figure result{.title = "The expert at " + describe_context(model.problem(), bank, expert),
                .caption =
                    "Its network of tanh units. A line's width is its weight's size, red if positive and blue "
                    "if negative.",
                .panels = {network_diagram(model.problem(), bank.shape, column_of(bank.weights, expert))}};
  if (model.problem().function)
    result.panels.emplace_back(slice_plots(scene, gather_columns(bank.codes, std::array{expert})).front());
  co_return result;
}

}  // namespace lateral::experts
