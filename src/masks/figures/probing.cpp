#include "masks/figures/probing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "masks/figures/points.hpp"
#include "masks/limits.hpp"

namespace lateral::masks::figures {

namespace {

/// Returns the squared distance from a point to the line segment between `from` and `to`.
float squared_distance(Point point, Point from, Point to) {
  const Point along{to.x - from.x, to.y - from.y};
  const Point offset{point.x - from.x, point.y - from.y};
  const float squared_length = along.x * along.x + along.y * along.y;
  const float fraction =
      squared_length > 0 ? std::clamp((offset.x * along.x + offset.y * along.y) / squared_length, 0.0F, 1.0F) : 0;
  const Point gap{offset.x - fraction * along.x, offset.y - fraction * along.y};
  return gap.x * gap.x + gap.y * gap.y;
}

void paint_stroke(Brush brush, std::span<const Point> stroke, Vector& pixels) {
  for (int row = 0; row < brush.side; ++row) {
    for (int column = 0; column < brush.side; ++column) {
      const Point pixel{static_cast<float>(column), static_cast<float>(row)};
      // The squared distance is capped, so that no pixel is subnormal.
      float nearest = gaussian_cutoff * brush.width * brush.width;
      for (std::size_t end = 0; end < stroke.size(); ++end) {
        nearest = std::min(nearest, squared_distance(pixel, stroke[end > 0 ? end - 1 : 0], stroke[end]));
      }
      pixels[row * brush.side + column] = std::exp(-nearest / (brush.width * brush.width));
    }
  }
}

void paint_probe(const Settings& view, Brush brush, Vector& pixels) {
  const ProbeShape shape = view.choice(parameter::probe);
  std::vector<Point> points =
      read_points(view.text(shape == ProbeShape::drawing ? parameter::drawing : parameter::probe_at));
  if (points.empty()) points.push_back(centre_at(brush.side, 0.35F, 0.4F));
  if (shape == ProbeShape::line) {
    paint_line(brush, points.front(), view.real(parameter::probe_angle) * std::numbers::pi_v<float> / 180, pixels);
  } else if (shape == ProbeShape::spot) {
    paint_spot(brush, points.front(), pixels);
  } else {
    paint_stroke(brush, points, pixels);
  }
}

}  // namespace

ProbeResponse respond_to_probe(const Scene& scene, const Scene::Run& run) {
  const Learner& learner = learner_of(run);
  ProbeResponse response{.pass = Pass(learner.net)};
  Pass& pass = response.pass;
  paint_probe(scene.view, learner.sampler->brush(), pass.input);
  learner.sampler->preprocess_probe(pass.input);
  pass.trace = &response.states;
  learner.respond(pass);
  pass.trace = nullptr;
  response.settled = pass.settled;
  if (response.states.empty()) response.states.push_back(pass.state);

  response.played = static_cast<int>(response.states.size() - 1) * scene.view.integer(parameter::played) / 100;
  // Respond again, and stop after the steps that the user chose to see.
  NetworkOptions shortened = learner.options;
  shortened.settling.iterations = response.played;
  learner.rule->respond(learner.net, shortened, pass);
  return response;
}

Drag probe_drag(const Scene& scene) {
  if (scene.view.choice(parameter::probe) == ProbeShape::drawing)
    return {.kind = Drag::Kind::stroke, .parameter = &parameter::drawing};
  return {.kind = Drag::Kind::point, .parameter = &parameter::probe_at};
}

Task<Responses> respond_to_spots(const Learner& learner, int count) {
  const Sampler& sampler = *learner.sampler;
  const auto fraction = [=](int index) { return static_cast<float>(index) / static_cast<float>(count - 1); };
  Matrix spots(count * count, sampler.pixels());
  Vector spot(sampler.pixels());
  for (int item = 0; item < spots.rows(); ++item) {
    paint_spot(sampler.brush(), centre_at(sampler.side(), fraction(item % count), fraction(item / count)), spot);
    sampler.preprocess_probe(spot);
    std::ranges::copy(spot, spots.row(item).begin());
  }
  co_return co_await respond_to_all(learner, spots);
}

Box spot_area(const Learner& learner) {
  const int side = learner.sampler->side();
  // At the smallest side, every spot has the same centre, and an axis needs a range that is not empty.
  const float margin = side > min_side ? 0 : 0.01F;
  const Point from = centre_at(side, 0, 0);
  const Point to = centre_at(side, 1, 1);
  return {.from = {from.x - margin, from.y - margin}, .to = {to.x + margin, to.y + margin}};
}

Task<Figure> coarse_to_fine(Scene scene, Task<Figure> (*make)(const Scene& scene, int count), int count) {
  Task<Figure> fine = make(scene, count);
  if (!fine.resume()) {
    for (const int coarse : {count / 4 + 1, count / 2 + 1}) co_yield co_await make(scene, coarse);
  }
  co_return co_await fine;
}

void add_stems(Plot& plot, ConstRow values, std::string name, ThemeColour colour, float shift) {
  const bool crowded = values.size() > 40;
  Dots heads{.name = std::move(name), .colour = colour, .radius = crowded ? 1.5F : 3};
  for (int unit = 0; unit < std::ssize(values); ++unit) {
    const Point head{static_cast<float>(unit + 1) + shift, drawable(values[unit])};
    if (std::isnan(head.y)) continue;
    plot.marks.emplace_back(Line{.points = {{head.x, 0}, head}, .colour = colour, .width = crowded ? 1.0F : 2});
    heads.points.push_back(head);
    heads.clicks.push_back(select_unit(unit));
  }
  plot.marks.emplace_back(std::move(heads));
}

Plot stem_plot(const Scene& scene, std::string title, std::string x_label, std::string y_label) {
  int units = 0;
  for (const Scene::Run& run : scene.runs) units = std::max(units, learner_of(run).net.units());
  const float end = static_cast<float>(units) + 0.5F;
  return {.title = std::move(title),
          .x = {.label = std::move(x_label), .from = 0.5F, .to = end, .integer_ticks = true},
          .y = {.label = std::move(y_label)},
          .marks = {Line{.points = {{0.5F, 0}, {end, 0}}, .colour = {.role = ThemeColour::Role::muted}, .width = 1}}};
}

float stem_shift(const Scene& scene, const Scene::Run& run) {
  return 0.25F * (static_cast<float>(&run - scene.runs.data()) - static_cast<float>(scene.runs.size() - 1) / 2);
}

}  // namespace lateral::masks::figures
