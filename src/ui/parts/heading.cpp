#include "session/sharing.hpp"
#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

using session::RunSummary;

constexpr float row_height = 19;

/// Shows the lab's headline metrics: as large numbers for one run, or as a table for several.
class HeadlineMetrics {
 public:
  HeadlineMetrics(Ui& ui, float max_width) : ui_(ui), runs_(ui.scheduler().run_summaries()) {
    if (runs_.size() > 1) {
      for (const RunSummary& run : runs_) {
        names_width_ = std::max(names_width_, ui.toolkit.canvas.width_of(name_of(run), ui.theme.body()) + 18);
      }
      names_width_ = std::min(names_width_, 0.45F * max_width);
    }
    width_ = names_width_;
    for (const lab::Metric& metric : ui.lab().metrics) {
      const bool measured = std::ranges::any_of(runs_, [&](auto& run) { return run.metrics.contains(metric.key); });
      if (!metric.headline || !measured || width_ + column_width(metric) > max_width) continue;
      // Space is reserved for a metric that has no value yet, so that the caption does not move when it gets one.
      const auto has_value = [&](auto& run) {
        return run.metrics.contains(metric.key) && run.metrics.find(metric.key)->second;
      };
      width_ += column_width(metric);
      if (std::ranges::any_of(runs_, has_value)) {
        metrics_.push_back(&metric);
      } else {
        unused_width_ += column_width(metric);
      }
    }
  }

  [[nodiscard]] Point size() const { return {width_, runs_.size() > 1 ? row_height * (runs_.size() + 1) : 46}; }

  void draw(Rect area, Align align) const {
    Toolkit& toolkit = ui_.toolkit;
    const bool is_single_run = runs_.size() == 1;
    if (align == Align::right) area.left += unused_width_;
    Rect names = area.take_left(names_width_);
    names.top += row_height;
    for (const RunSummary& run : is_single_run ? std::span<const RunSummary>() : runs_) {
      Rect line = names.take_top(row_height);
      ui_.draw_run_symbol(line, run.index);
      toolkit.label(line, name_of(run), coloured(ui_.theme.body(), run.diverged ? ui_.theme.danger : ui_.theme.text));
    }
    for (const lab::Metric* metric : metrics_) {
      Rect column = area.take_left(column_width(*metric));
      toolkit.help_on_hover(column, metric->help);
      const Align side = is_single_run ? align : Align::right;
      toolkit.label(column.take_top(row_height), metric->label, aligned(ui_.theme.small(), side));
      const TextStyle type = aligned(is_single_run ? ui_.theme.title() : bold(ui_.theme.body()), side);
      for (const RunSummary& run : runs_) {
        toolkit.label(column.take_top(is_single_run ? 26 : row_height), metric_text(run, *metric), type);
      }
    }
  }

 private:
  static std::string name_of(const RunSummary& run) { return run.diverged ? run.label + " (diverged)" : run.label; }

  [[nodiscard]] float column_width(const lab::Metric& metric) const {
    return std::max(ui_.toolkit.canvas.width_of(metric.label, ui_.theme.small()), runs_.size() > 1 ? 58.0F : 76.0F) +
           18;
  }

  Ui& ui_;
  std::span<const RunSummary> runs_;
  std::vector<const lab::Metric*> metrics_;
  float names_width_ = 0;
  float width_ = 0;
  float unused_width_ = 0;
};

void draw_title_and_caption(Ui& ui, Rect& remaining) {
  const std::string& question = ui.assignment().question;
  const bool in_lesson = ui.assignment().position.lesson != nullptr;
  // Outside a lesson, the worksheet shows the title and the question, and the preset's caption could give the answer
  // away.
  if (!in_lesson && !question.empty()) return;
  ui.toolkit.paragraph(remaining, ui.assignment().title, ui.theme.title());
  ui.toolkit.paragraph(remaining, in_lesson ? question : session::description_of(ui.session.experiment()).caption,
                       ui.theme.prose());
}

}  // namespace

void draw_heading(Ui& ui, Rect& remaining) {
  const bool has_worksheet = ui.assignment().position.lesson || !ui.assignment().question.empty();
  const bool is_side_by_side = remaining.width() > breakpoint::metrics_beside_caption_width && !has_worksheet;
  const HeadlineMetrics metrics(ui, is_side_by_side ? 0.48F * remaining.width() : remaining.width());
  if (is_side_by_side) {
    Rect text_area = remaining;
    const Rect metrics_area = text_area.take_right(metrics.size().x);
    text_area.right -= 20;
    draw_title_and_caption(ui, text_area);
    metrics.draw(metrics_area, Align::right);
    remaining.top = std::max(text_area.top, remaining.top + metrics.size().y);
  } else {
    draw_title_and_caption(ui, remaining);
    remaining.top += 4;
    metrics.draw(remaining.take_top(metrics.size().y), Align::left);
  }
}

}  // namespace lateral::ui
