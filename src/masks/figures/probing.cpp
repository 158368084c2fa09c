#include "masks/figures/probing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "masks/figures/points.hpp"

namespace lateral::masks::figures {

namespace {

float squared_distance(Point point, Point from, Point to) {
  const Point along{to.x - from.x, to.y - from.y};
  const Point offset{point.x - from.x, point.y - from.y};
  const float length = along.x * along.x + along.y * along.y;
  const float share = length > 0 ? std::clamp((offset.x * along.x + offset.y * along.y) / length, 0.0F, 1.0F) : 0;
  const Point rest{offset.x - share * along.x, offset.y - share * along.y};
  return rest.x * rest.x + rest.y * rest.y;
}

void paint_stroke(Brush brush, std::span<const Point> stroke, Vector& pixels) {
  for (int row = 0; row < brush.side; ++row) {
    for (int column = 0; column < brush.side; ++column) {
      const Point pixel{static_cast<float>(column), static_cast<float>(row)};
      float nearest = 18 * brush.width * brush.width;
      for (std::size_t end = 0; end < stroke.size(); ++end) {
        nearest = std::min(nearest, squared_distance(pixel, stroke[end > 0 ? end - 1 : 0], stroke[end]));
      }
      pixels[row * brush.side + column] = std::exp(-nearest / (brush.width * brush.width));
    }
  }
}

void paint_probe(const Settings& view, Brush brush, Vector& pixels) {
  const std::string& shape = view.text(parameter::probe);
  std::vector<Point> points = read_points(view.text(shape == "drawing" ? parameter::drawing : parameter::probe_at));
  if (points.empty()) points.push_back(place_at(brush.side, 0.35F, 0.4F));
  if (shape == "line") {
    paint_line(brush, points.front(), view.real(parameter::probe_angle) * std::numbers::pi_v<float> / 180, pixels);
  } else if (shape == "spot") {
    paint_spot(brush, points.front(), pixels);
  } else {
    paint_stroke(brush, points, pixels);
  }
}

}  // namespace

Probing probe_run(const Scene& scene, const Scene::Run& run) {
  const Learner& learner = learner_of(run);
  Probing probing{.pass = Pass(learner.net)};
  Pass& pass = probing.pass;
  paint_probe(scene.view, learner.source->brush(), pass.input);
  learner.source->adopt(pass.input);
  pass.trace = &probing.states;
  learner.respond(pass);
  pass.trace = nullptr;
  probing.settled = pass.settled;
  if (probing.states.empty()) probing.states.push_back(pass.state);

  probing.played = static_cast<int>(probing.states.size() - 1) * scene.view.integer(parameter::played) / 100;
  Tuning cut_short = learner.tuning;
  cut_short.settling.iterations = probing.played;
  learner.rule->respond(learner.net, cut_short, pass);
  return probing;
}

Drag probe_drag(const Scene& scene) {
  if (scene.view.text(parameter::probe) == "drawing")
    return {.kind = Drag::Kind::stroke, .parameter = &parameter::drawing};
  return {.kind = Drag::Kind::point, .parameter = &parameter::probe_at};
}

Task<Survey> survey_spots(const Learner& learner, int count) {
  const Source& source = *learner.source;
  const auto share = [=](int index) { return static_cast<float>(index) / static_cast<float>(count - 1); };
  Matrix spots(count * count, source.pixels());
  Vector spot(source.pixels());
  for (int item = 0; item < spots.rows(); ++item) {
    paint_spot(source.brush(), place_at(source.side(), share(item % count), share(item / count)), spot);
    source.adopt(spot);
    std::ranges::copy(spot, spots.row(item).begin());
  }
  co_return co_await survey(learner, spots);
}

Box spot_area(const Learner& learner) {
  const int side = learner.source->side();
  // At the smallest side all spots lie at one point, which an axis cannot span.
  const float margin = side > 5 ? 0 : 0.01F;
  const Point from = place_at(side, 0, 0);
  const Point to = place_at(side, 1, 1);
  return {.from = {from.x - margin, from.y - margin}, .to = {to.x + margin, to.y + margin}};
}

Task<Figure> coarse_to_fine(Scene scene, Task<Figure> (*make)(const Scene& scene, int count), int count) {
  Task<Figure> fine = make(scene, count);
  if (!fine.resume()) {
    for (const int coarse : {count / 4 + 1, count / 2 + 1}) co_yield co_await make(scene, coarse);
  }
  co_return co_await fine;
}

void add_stems(Plot& plot, ConstRow values, std::string name, Ink ink, float shift) {
  const bool crowded = values.size() > 40;
  Dots heads{.name = std::move(name), .ink = ink, .radius = crowded ? 1.5F : 3};
  for (int unit = 0; unit < std::ssize(values); ++unit) {
    const Point head{static_cast<float>(unit + 1) + shift, drawable(values[unit])};
    if (std::isnan(head.y)) continue;
    plot.marks.emplace_back(Line{.points = {{head.x, 0}, head}, .ink = ink, .width = crowded ? 1.0F : 2});
    heads.points.push_back(head);
    heads.clicks.push_back(choose(unit));
  }
  plot.marks.emplace_back(std::move(heads));
}

Plot stem_plot(const Scene& scene, std::string title, std::string x_label, std::string y_label) {
  int units = 0;
  for (const Scene::Run& run : scene.runs) units = std::max(units, learner_of(run).net.units());
  const float end = static_cast<float>(units) + 0.5F;
  return {.title = std::move(title),
          .x = {.label = std::move(x_label), .from = 0.5F, .to = end, .whole = true},
          .y = {.label = std::move(y_label)},
          .marks = {Line{.points = {{0.5F, 0}, {end, 0}}, .ink = {.role = Ink::Role::muted}, .width = 1}}};
}

float stem_shift(const Scene& scene, const Scene::Run& run) {
  return 0.25F * (static_cast<float>(&run - scene.runs.data()) - static_cast<float>(scene.runs.size() - 1) / 2);
}

}  // namespace lateral::masks::figures
