#include "ui/parts/parameters.hpp"
#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

using experiment::ClaimResult;
using experiment::TestResult;
using experiment::Verdict;

struct VerdictStyle {
  std::string_view word;
  Colour colour;
  Icon icon = Icon::none;
};

VerdictStyle style_of(const Theme& theme, Verdict verdict) {
  switch (verdict) {
    case Verdict::holds: return {"Holds", theme.good, Icon::check};
    case Verdict::partly: return {"Holds in part", theme.warning, Icon::alert};
    case Verdict::fails: return {"Fails", theme.danger, Icon::close};
    case Verdict::unclear: return {"Unclear", theme.muted, Icon::info};
    case Verdict::pending: break;
  }
  return {"Testing…", theme.muted, Icon::menu};
}

std::string describe_test(const TestResult& test_result) {
  const std::string test = text::format("Test: {}.", test_result.rule);
  return test_result.result.empty() ? test : text::format("{} Found: {}.", test, test_result.result);
}

constexpr float claim_padding = 16;
constexpr float badge_width = 124;
constexpr float icon_width = 26;
constexpr float evidence_button_width = 92;

float height_of(const Ui& ui, const ClaimResult& claim_result, float width) {
  width -= 2 * claim_padding;
  float height = 2 * claim_padding + 18 +
                 ui.toolkit.height_of(claim_result.claim->statement, ui.theme.heading(), width - badge_width);
  for (const TestResult& test_result : claim_result.tests) {
    height +=
        10 +
        ui.toolkit.height_of(test_result.test->question, ui.theme.body(), width - icon_width - evidence_button_width) +
        ui.toolkit.height_of(describe_test(test_result), ui.theme.small(), width - icon_width - evidence_button_width);
  }
  return height;
}

void draw_claim(Ui& ui, const ClaimResult& claim_result, Rect area) {
  Toolkit& toolkit = ui.toolkit;
  toolkit.card_background(area);
  area = area.inset(claim_padding);
  const VerdictStyle verdict_style = style_of(ui.theme, claim_result.verdict);
  Rect text_area = area;
  const Rect badge_area = text_area.take_right(badge_width)
                              .take_top(20)
                              .take_right(width_of_badge(toolkit, verdict_style.word, verdict_style.icon));
  badge(toolkit, badge_area, verdict_style.word, verdict_style.colour, verdict_style.icon);
  toolkit.add_status({text::format("claim:{}", claim_result.claim->key), std::string(claim_result.claim->statement),
                      Control::Role::status, std::string(verdict_style.word), badge_area});
  toolkit.paragraph(text_area, claim_result.claim->statement, ui.theme.heading());
  toolkit.label(text_area.take_top(18), claim_result.claim->source, ui.theme.small());

  text_area = {area.left + icon_width, text_area.top, area.right - evidence_button_width, area.bottom};
  for (int i = 0; const TestResult& test_result : claim_result.tests) {
    text_area.top += 10;
    const VerdictStyle test_style = style_of(ui.theme, test_result.verdict);
    draw_icon(toolkit.canvas, test_style.icon, {area.left + 8, text_area.top + 9}, test_style.colour);
    const Button evidence{.name = text::format("evidence:{}:{}", claim_result.claim->key, i++),
                          .label = "Evidence",
                          .style = Button::Style::chip};
    if (button(toolkit, Rect::at({area.right - 80, text_area.top}, {80, 26}), evidence)) {
      ui.request(action::FollowLink{test_result.evidence});
    }
    toolkit.paragraph(text_area, test_result.test->question, ui.theme.body());
    toolkit.paragraph(text_area, describe_test(test_result), ui.theme.small());
  }
}

void draw_seed_controls(Ui& ui, Rect& remaining) {
  Rect line;
  const auto next = [&](float width) {
    if (line.width() < width) line = remaining.take_top(34).inset(0, 3);
    return line.take_left(width + 16).take_left(width);
  };
  draw_inline_parameter(ui, next(width_of_inline_parameter(ui, seed_parameter)), seed_parameter);
  const int seeds = ui.view_settings().integer(view::seeds);
  // Claims are never tested on fewer seeds than their default, so `seeds=1` stands for that default.
  const Choices<double> counts(view::seeds.key, seeds <= experiment::default_claim_seeds ? 1 : seeds,
                               {{1, "1", text::format("{} seeds", experiment::default_claim_seeds)},
                                {50, "50", "50 seeds"},
                                {100, "100", "100 seeds"}});
  if (const auto picked =
          choose(ui.toolkit, next(width_of_segments(ui.toolkit, counts)), ChoiceStyle::segments, counts)) {
    ui.set({view::seeds, *picked});
  }
  if (const auto progress = ui.scheduler().progress(); progress.done < progress.total) draw_progress(ui, next(330));
}

}  // namespace

void draw_claims(Ui& ui, Rect& remaining) {
  Toolkit& toolkit = ui.toolkit;
  constexpr float max_width = 1240;
  remaining = remaining.inset(std::max(0.0F, remaining.width() - max_width) / 2, 2);
  const Button close_button{
      .name = "close-claims", .label = "Close", .icon = Icon::close, .style = Button::Style::chip};
  Rect title_row = remaining.take_top(28);
  if (button(toolkit, title_row.take_right(width_of(toolkit, close_button)), close_button)) {
    ui.set({view::claims, false});
  }
  toolkit.label(title_row, "Is the paper right?", ui.theme.title());
  remaining.top += 4;
  toolkit.paragraph(
      remaining,
      "Each claim is run here and now, over many seeds and beside a fair control. A test holds if the 95% "
      "interval of its median lies on the claimed side. Change the seed to draw other runs.",
      ui.theme.prose());
  toolkit.paragraph(remaining, ui.lab().paper, ui.theme.small());
  remaining.top += 10;
  draw_seed_controls(ui, remaining);
  remaining.top += 8;

  constexpr float gap = 12;
  const std::size_t columns = remaining.width() > breakpoint::two_claim_columns_width ? 2 : 1;
  const float width = (remaining.width() + gap) / columns - gap;
  for (std::span<const ClaimResult> undrawn = ui.scheduler().batches().claim_results(); !undrawn.empty();) {
    const auto row = undrawn.first(std::min(columns, undrawn.size()));
    undrawn = undrawn.subspan(row.size());
    float height = 0;
    for (const ClaimResult& claim_result : row) height = std::max(height, height_of(ui, claim_result, width));
    Rect row_area = remaining.take_top(height);
    for (const ClaimResult& claim_result : row) {
      draw_claim(ui, claim_result, row_area.take_left(width));
      row_area.left += gap;
    }
    remaining.top += gap;
  }
}

}  // namespace lateral::ui
