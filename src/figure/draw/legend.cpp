#include <functional>

#include "figure/draw/painter.hpp"

namespace lateral::figure {
namespace {

/// One item of a legend, or a colour bar.
struct LegendEntry {
  std::string name;
  float width = 0;
  std::function<void(Rect)> draw;
};

/// Collects an entry for each distinct name among a figure's marks and scales.
class Legend {
 public:
  Legend(Painter& painter, float width) : painter_(painter), width_(width) {}

  [[nodiscard]] const std::vector<LegendEntry>& entries() const { return entries_; }

  void add(const Plot& plot) {
    for (const Mark& mark : plot.marks) {
      if (const auto* line = std::get_if<Line>(&mark)) add_line(*line);
      if (const auto* dots = std::get_if<Dots>(&mark)) add_dots(*dots);
      if (const auto* picture = std::get_if<Picture>(&mark); picture && picture->scale) add(*picture->scale);
    }
  }

  void add(const Tiles& tiles) {
    for (const Plot& tile : tiles.tiles) add(tile);
  }

  void add(const Surface& surface) {
    for (const Surface::Path& path : surface.paths) add_line({.name = path.name, .colour = path.colour});
  }

  void add(const Scale& scale) {
    if (scale.map == Scale::Map::categorical || !needs_entry(scale.label)) return;
    const float em = painter_.em();
    const TextStyle style = painter_.tick_style(Align::left);
    const auto label_width = [&](float end) {
      return std::max(2.4F * em, painter_.canvas.width_of(number(end), style));
    };
    const float low = label_width(scale.low) + 0.7F * em;
    const float high = label_width(scale.high) + 0.4F * em;
    const float bar = std::min(8 * em, 0.25F * width_);
    add_entry(scale.label, low + bar + high, false, [=, this](Rect area) {
      Painter& p = painter_;
      area = {area.left + low, area.centre().y - 0.35F * em, area.right - high, area.centre().y + 0.35F * em};
      const Ramp& ramp = p.palette.ramp(scale);
      p.canvas.image(area, {.rows = 1, .columns = static_cast<int>(ramp.size()), .cells = {ramp.begin(), ramp.end()}});
      p.canvas.text({area.left - 0.4F * em, area.centre().y}, number(scale.low), p.tick_style(Align::right));
      p.canvas.text({area.right + 0.4F * em, area.centre().y}, number(scale.high), style);
    });
  }

 private:
  [[nodiscard]] bool needs_entry(const std::string& name) const {
    constexpr std::size_t max_entries = 10;
    return !name.empty() && entries_.size() < max_entries &&
           std::ranges::count(entries_, name, &LegendEntry::name) == 0;
  }

  void add_line(const Line& line) {
    if (!needs_entry(line.name)) return;
    const auto sample = [this, colour = line.colour, dashed = line.dashed, symbol = has_symbols(line)](Rect area) {
      const Stroke stroke{painter_.palette.colour(colour), painter_.scaled(2.2F), dashed};
      painter_.canvas.segment({area.left, area.centre().y}, {area.right, area.centre().y}, stroke);
      if (symbol) draw_symbol(painter_.canvas, colour, area.centre(), painter_.scaled(3.8F), stroke.colour);
    };
    add_entry(line.name, 1.5F * painter_.em(), true, sample);
  }

  void add_dots(const Dots& dots) {
    if (!needs_entry(dots.name)) return;
    add_entry(dots.name, 0.7F * painter_.em(), true, [this, &dots](Rect area) {
      const Colour colour = painter_.palette.colour(dots.colour);
      if (dots.hollow) {
        painter_.canvas.ring(area.centre(), painter_.scaled(3.5F), {colour, painter_.scaled(1.4F)});
      } else {
        draw_symbol(painter_.canvas, dots.colour, area.centre(), painter_.scaled(4), colour);
      }
    });
  }

  /// Adds an entry that consists of a name and a sample of the mark, which `sample` draws.
  void add_entry(const std::string& name, float sample_width, bool sample_first, std::function<void(Rect)> sample) {
    const TextStyle style = painter_.label_style(sample_first ? Align::right : Align::left);
    const float sample_and_gap = sample_width + 0.45F * painter_.em();
    const std::string text = painter_.canvas.shorten(name, style, width_ - sample_and_gap);
    const auto draw = [=, this, sample = std::move(sample)](Rect area) {
      painter_.canvas.text({sample_first ? area.right : area.left, area.centre().y}, text, style);
      sample(sample_first ? area.take_left(sample_width) : area.take_right(sample_width));
    };
    entries_.push_back({name, sample_and_gap + painter_.canvas.width_of(text, style), draw});
  }

  Painter& painter_;
  float width_;
  std::vector<LegendEntry> entries_;
};

}  // namespace

Rect draw_legend(Painter& painter, const Figure& figure, Rect area,
                 const std::function<float(Point available)>& panels_height) {
  Legend legend(painter, area.width());
  if (figure.scale) legend.add(*figure.scale);
  for (const Panel& panel : figure.panels) std::visit([&](const auto& kind) { legend.add(kind); }, panel);
  if (legend.entries().empty()) return area;

  struct LegendRow {
    std::vector<const LegendEntry*> entries;
    float width = 0;
  };
  const float gap = 1.2F * painter.em();
  std::vector<LegendRow> rows;
  for (const LegendEntry& entry : legend.entries()) {
    if (rows.empty() || rows.back().width + gap + entry.width > area.width()) rows.push_back({.width = -gap});
    rows.back().entries.push_back(&entry);
    rows.back().width += gap + entry.width;
  }
  const float row_height = 1.45F * painter.em();
  Rect legend_area = area.take_bottom(row_height * rows.size());
  area.bottom -= 0.5F * painter.em();
  const float spare = std::max(0.0F, area.height() - panels_height(area.size())) / 2;
  legend_area.top -= std::max(0.0F, spare - 0.3F * painter.em());
  for (const LegendRow& row : rows) {
    Rect strip = legend_area.take_top(row_height).inset((area.width() - row.width) / 2, 0);
    for (const LegendEntry* entry : row.entries) {
      entry->draw(strip.take_left(entry->width));
      strip.left += gap;
    }
  }
  return area;
}

}  // namespace lateral::figure
