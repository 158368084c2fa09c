#include "ui/parts/parameters.hpp"

namespace lateral::ui {
namespace {

using experiment::ClaimResult;
using experiment::TestResult;
using experiment::Verdict;

struct Seal {
  std::string_view word;
  Colour colour;
  Icon icon = Icon::none;
};

Seal seal_of(const Theme& theme, Verdict verdict) {
  switch (verdict) {
    case Verdict::holds: return {"Holds", theme.good, Icon::check};
    case Verdict::partly: return {"Holds in part", theme.warning, Icon::alert};
    case Verdict::fails: return {"Fails", theme.danger, Icon::close};
    case Verdict::unclear: return {"Unclear", theme.muted, Icon::info};
    case Verdict::pending: break;
  }
  return {"Testing…", theme.muted, Icon::menu};
}

std::string reasoning(const TestResult& finding) {
  const std::string test = text::format("Test: {}.", finding.rule);
  return finding.result.empty() ? test : text::format("{} Found: {}.", test, finding.result);
}

constexpr float padding = 16;
constexpr float seal_room = 124;
constexpr float icon_room = 26;
constexpr float button_room = 92;

float height_of(const Ui& ui, const ClaimResult& trial, float width) {
  width -= 2 * padding;
  float height = 2 * padding + 18 + ui.kit.height_of(trial.claim->statement, ui.theme.heading(), width - seal_room);
  for (const TestResult& finding : trial.tests) {
    height += 10 + ui.kit.height_of(finding.test->question, ui.theme.body(), width - icon_room - button_room) +
              ui.kit.height_of(reasoning(finding), ui.theme.small(), width - icon_room - button_room);
  }
  return height;
}

void draw_trial(Ui& ui, const ClaimResult& trial, Rect area) {
  Kit& kit = ui.kit;
  kit.card(area);
  area = area.inset(padding);
  const Seal seal = seal_of(ui.theme, trial.verdict);
  Rect words = area;
  const Rect mark = words.take_right(seal_room).take_top(20).take_right(width_of_badge(kit, seal.word, seal.icon));
  badge(kit, mark, seal.word, seal.colour, seal.icon);
  kit.announce({text::format("claim:{}", trial.claim->key), std::string(trial.claim->statement), Control::Role::status,
                std::string(seal.word), mark});
  kit.paragraph(words, trial.claim->statement, ui.theme.heading());
  kit.label(words.take_top(18), trial.claim->source, ui.theme.small());

  words = {area.left + icon_room, words.top, area.right - button_room, area.bottom};
  for (int i = 0; const TestResult& finding : trial.tests) {
    words.top += 10;
    const Seal own = seal_of(ui.theme, finding.verdict);
    draw_icon(kit.canvas, own.icon, {area.left + 8, words.top + 9}, own.colour);
    const Button evidence{.name = text::format("evidence:{}:{}", trial.claim->key, i++),
                          .label = "Evidence",
                          .style = Button::Style::chip};
    if (button(kit, Rect::at({area.right - 80, words.top}, {80, 26}), evidence)) {
      ui.request(action::FollowLink{finding.evidence});
    }
    kit.paragraph(words, finding.test->question, ui.theme.body());
    kit.paragraph(words, reasoning(finding), ui.theme.small());
  }
}

void draw_tools(Ui& ui, Rect& flow) {
  Rect line;
  const auto next = [&](float width) {
    if (line.width() < width) line = flow.take_top(34).inset(0, 3);
    return line.take_left(width + 16).take_left(width);
  };
  draw_in_line(ui, next(width_in_line(ui, seed_parameter)), seed_parameter);
  const int seeds = ui.view_settings().integer(view::seeds);
  // Claims are never tested on fewer seeds than their default, so `seeds=1` stands for that default.
  const Choices<double> counts(view::seeds.key, seeds <= experiment::default_claim_seeds ? 1 : seeds,
                               {{1, "1", text::format("{} seeds", experiment::default_claim_seeds)},
                                {50, "50", "50 seeds"},
                                {100, "100", "100 seeds"}});
  if (const auto picked = choose(ui.kit, next(width_of_segments(ui.kit, counts)), ChoiceStyle::segments, counts)) {
    ui.set({view::seeds, *picked});
  }
  if (const auto progress = ui.scheduler().progress(); progress.done < progress.total) draw_progress(ui, next(330));
}

}  // namespace

void draw_claims(Ui& ui, Rect& flow) {
  Kit& kit = ui.kit;
  flow = flow.inset(std::max(0.0F, flow.width() - 1240) / 2, 2);
  const Button back{.name = "close-claims", .label = "Close", .icon = Icon::close, .style = Button::Style::chip};
  Rect head = flow.take_top(28);
  if (button(kit, head.take_right(width_of(kit, back)), back)) ui.set({view::claims, false});
  kit.label(head, "Is the paper right?", ui.theme.title());
  flow.top += 4;
  kit.paragraph(flow,
                "Each claim is run here and now, over many seeds and beside a fair control. A test holds if the 95% "
                "interval of its median lies on the claimed side. Change the seed to draw other runs.",
                ui.theme.prose());
  kit.paragraph(flow, ui.lab().paper, ui.theme.small());
  flow.top += 10;
  draw_tools(ui, flow);
  flow.top += 8;

  constexpr float gap = 12;
  const std::size_t columns = flow.width() > breakpoint::two_claim_columns_width ? 2 : 1;
  const float width = (flow.width() + gap) / columns - gap;
  for (std::span<const ClaimResult> rest = ui.scheduler().batches().claim_results(); !rest.empty();) {
    const auto row = rest.first(std::min(columns, rest.size()));
    rest = rest.subspan(row.size());
    float height = 0;
    for (const ClaimResult& trial : row) height = std::max(height, height_of(ui, trial, width));
    Rect strip = flow.take_top(height);
    for (const ClaimResult& trial : row) {
      draw_trial(ui, trial, strip.take_left(width));
      strip.left += gap;
    }
    flow.top += gap;
  }
}

}  // namespace lateral::ui
