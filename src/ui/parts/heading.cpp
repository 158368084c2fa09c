#include "session/sharing.hpp"
#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

using session::RunSummary;

constexpr float row_height = 19;

/// The headline metrics of every run: large figures for one run, and a table for several.
class Scoreboard {
 public:
  Scoreboard(Ui& ui, float room) : ui_(ui), runs_(ui.scheduler().run_summaries()) {
    if (runs_.size() > 1) {
      for (const RunSummary& run : runs_)
        names_ = std::max(names_, ui.kit.canvas.width_of(name_of(run), ui.theme.body()) + 18);
      names_ = std::min(names_, 0.45F * room);
    }
    width_ = names_;
    for (const lab::Metric& metric : ui.lab().metrics) {
      const bool measured = std::ranges::any_of(runs_, [&](auto& run) { return run.metrics.contains(metric.key); });
      if (!metric.headline || !measured || width_ + column_width(metric) > room) continue;
      // A metric with no value keeps its room, so that the caption stays put when it gets one.
      const auto has_value = [&](auto& run) {
        return run.metrics.contains(metric.key) && run.metrics.find(metric.key)->second;
      };
      width_ += column_width(metric);
      if (std::ranges::any_of(runs_, has_value)) {
        metrics_.push_back(&metric);
      } else {
        unused_ += column_width(metric);
      }
    }
  }

  [[nodiscard]] Point size() const { return {width_, runs_.size() > 1 ? row_height * (runs_.size() + 1) : 46}; }

  void draw(Rect area, Align align) const {
    Kit& kit = ui_.kit;
    const bool alone = runs_.size() == 1;
    if (align == Align::right) area.left += unused_;
    Rect names = area.take_left(names_);
    names.top += row_height;
    for (const RunSummary& run : alone ? std::span<const RunSummary>() : runs_) {
      Rect line = names.take_top(row_height);
      ui_.mark_run(line, run.index);
      kit.label(line, name_of(run), coloured(ui_.theme.body(), run.diverged ? ui_.theme.danger : ui_.theme.text));
    }
    for (const lab::Metric* metric : metrics_) {
      Rect column = area.take_left(column_width(*metric));
      kit.explain(column, metric->help);
      const Align side = alone ? align : Align::right;
      kit.label(column.take_top(row_height), metric->label, aligned(ui_.theme.small(), side));
      const Type type = aligned(alone ? ui_.theme.title() : bold(ui_.theme.body()), side);
      for (const RunSummary& run : runs_)
        kit.label(column.take_top(alone ? 26 : row_height), value_of(run, *metric), type);
    }
  }

 private:
  static std::string name_of(const RunSummary& run) { return run.diverged ? run.label + " (diverged)" : run.label; }

  [[nodiscard]] float column_width(const lab::Metric& metric) const {
    return std::max(ui_.kit.canvas.width_of(metric.label, ui_.theme.small()), runs_.size() > 1 ? 58.0F : 76.0F) + 18;
  }

  Ui& ui_;
  std::span<const RunSummary> runs_;
  std::vector<const lab::Metric*> metrics_;
  float names_ = 0;
  float width_ = 0;
  float unused_ = 0;
};

void draw_words(Ui& ui, Rect& flow) {
  const std::string& question = ui.assignment().question;
  const bool in_lesson = ui.assignment().position.lesson != nullptr;
  // Outside a lesson a question has the worksheet to itself, and a preset's caption could give its answer away.
  if (!in_lesson && !question.empty()) return;
  ui.kit.paragraph(flow, ui.assignment().title, ui.theme.title());
  ui.kit.paragraph(flow, in_lesson ? question : session::description_of(ui.session.experiment()).caption,
                   ui.theme.prose());
}

}  // namespace

void draw_heading(Ui& ui, Rect& flow) {
  const bool has_worksheet = ui.assignment().position.lesson || !ui.assignment().question.empty();
  const bool beside = flow.width() > breakpoint::metrics_beside_caption_width && !has_worksheet;
  const Scoreboard scores(ui, beside ? 0.48F * flow.width() : flow.width());
  if (beside) {
    Rect words = flow;
    const Rect board = words.take_right(scores.size().x);
    words.right -= 20;
    draw_words(ui, words);
    scores.draw(board, Align::right);
    flow.top = std::max(words.top, flow.top + scores.size().y);
  } else {
    draw_words(ui, flow);
    flow.top += 4;
    scores.draw(flow.take_top(scores.size().y), Align::left);
  }
}

}  // namespace lateral::ui
