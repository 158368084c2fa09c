#include "ui/layout.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "ui/breakpoints.hpp"

namespace lateral::ui {
namespace {

constexpr float short_question_height = 150;

Layout layout_at(float width, float height, LayoutInputs inputs = {}) {
  if (!inputs.question_height) inputs.question_height = [](float) { return short_question_height; };
  return compute_layout({width, height}, inputs);
}

bool panels_tile_window(const Layout& layout, figure::Point window) {
  std::vector panels{layout.top_bar, layout.main_panel};
  for (const auto& panel : {layout.bottom_bar, layout.worksheet, layout.controls}) {
    if (panel) panels.push_back(*panel);
  }
  float total_area = 0;
  for (const figure::Rect panel : panels) {
    const bool is_inside = panel.left >= 0 && panel.top >= 0 && panel.right <= window.x && panel.bottom <= window.y;
    const bool meets_only_itself =
        std::ranges::count_if(panels, [&](auto other) { return panel.overlaps(other); }) == 1;
    if (panel.width() <= 0 || panel.height() <= 0 || !is_inside || !meets_only_itself) return false;
    total_area += panel.width() * panel.height();
  }
  return total_area == window.x * window.y;
}

std::vector<LayoutInputs> every_kind_of_input() {
  std::vector<LayoutInputs> all;
  for (const WorksheetKind worksheet : {WorksheetKind::none, WorksheetKind::question, WorksheetKind::lesson}) {
    for (const bool controls_hidden : {false, true}) {
      for (const bool drawer_open : {false, true}) {
        for (const float question_height : {short_question_height, 5000.0F}) {
          all.push_back({worksheet, controls_hidden, drawer_open, [=](float) { return question_height; }});
        }
      }
    }
  }
  return all;
}

TEST_CASE("the panels fill the window and never overlap") {
  for (const LayoutInputs& inputs : every_kind_of_input()) {
    for (int width = 320; width <= 2600; width += 20) {
      for (int height = 300; height <= 1500; height += 60) {
        const figure::Point window{static_cast<float>(width), static_cast<float>(height)};
        REQUIRE_MESSAGE(panels_tile_window(compute_layout(window, inputs), window), width, " by ", height);
      }
    }
  }
}

TEST_CASE("the playback controls move into the top bar when it is wide enough, and sooner in a short window") {
  CHECK(layout_at(breakpoint::single_bar_width - 1, 800).bottom_bar.has_value());
  CHECK(!layout_at(breakpoint::single_bar_width, 800).bottom_bar);
  CHECK(layout_at(breakpoint::single_bar_width, 800).top_bar_style.has_playback);

  CHECK(layout_at(breakpoint::short_single_bar_width - 1, 390).bottom_bar.has_value());
  CHECK(!layout_at(breakpoint::short_single_bar_width, 390).bottom_bar);
  CHECK(layout_at(844, breakpoint::short_window_height).bottom_bar.has_value());
  CHECK(!layout_at(844, breakpoint::short_window_height - 1).bottom_bar);
}

TEST_CASE("the top bar shows more as it widens") {
  const auto style = [](float width) { return layout_at(width, 800).top_bar_style; };
  CHECK(style(breakpoint::compact_width - 1).compact);
  CHECK(!style(breakpoint::compact_width).compact);
  CHECK(!style(breakpoint::history_buttons_width - 1).has_history_buttons);
  CHECK(style(breakpoint::history_buttons_width).has_history_buttons);
  CHECK(style(breakpoint::single_bar_width - 1).has_icons);
  CHECK(!style(breakpoint::single_bar_icons_width - 1).has_icons);
  CHECK(style(breakpoint::single_bar_icons_width).has_icons);
  CHECK(layout_at(844, 390).top_bar_style.compact);
}

TEST_CASE("a narrow window keeps the controls in a drawer") {
  const Layout narrow = layout_at(breakpoint::controls_column_width - 1, 800);
  CHECK(!narrow.controls);
  CHECK(narrow.drawer_button == DrawerButton::in_bottom_bar);

  const Layout wide = layout_at(breakpoint::controls_column_width, 800);
  CHECK(wide.controls.has_value());
  CHECK(wide.drawer_button == DrawerButton::none);
  CHECK(wide.bottom_bar.value().left == wide.main_panel.left);
}

TEST_CASE("a phone's drawer opens below the figures when it is upright, and beside them when it is sideways") {
  const Layout upright = layout_at(390, 844, {.drawer_open = true});
  CHECK(upright.controls.value().top == upright.main_panel.bottom);

  const Layout sideways = layout_at(844, 390, {.drawer_open = true});
  CHECK(sideways.controls.value().right == sideways.main_panel.left);
  CHECK(sideways.drawer_button == DrawerButton::in_main_panel);
}

TEST_CASE("a lesson puts the controls in the drawer unless both fit") {
  const LayoutInputs lesson{.worksheet = WorksheetKind::lesson};
  const Layout laptop = layout_at(breakpoint::lesson_and_controls_width - 1, 800, lesson);
  CHECK(!laptop.controls);
  CHECK(laptop.drawer_button == DrawerButton::in_main_panel);

  const Layout wide = layout_at(breakpoint::lesson_and_controls_width, 800, lesson);
  CHECK(wide.worksheet.value().right == wide.controls.value().left);
}

TEST_CASE("an open drawer replaces the lesson only in a narrow window") {
  const LayoutInputs inputs{.worksheet = WorksheetKind::lesson, .drawer_open = true};
  CHECK(!layout_at(breakpoint::controls_column_width - 1, 800, inputs).worksheet);
  CHECK(layout_at(breakpoint::controls_column_width, 800, inputs).worksheet.has_value());
}

TEST_CASE("a question takes only the height that it needs") {
  const Layout laptop = layout_at(1366, 768, {.worksheet = WorksheetKind::question});
  CHECK(laptop.worksheet.value().height() == short_question_height);
  CHECK(laptop.worksheet.value().bottom == laptop.controls.value().top);
  CHECK(layout_at(390, 844, {.worksheet = WorksheetKind::question}).worksheet.value().height() ==
        short_question_height);
}

TEST_CASE("hidden controls have neither a panel nor a drawer") {
  for (const float width : {390.0F, 1366.0F}) {
    const Layout layout = layout_at(width, 800, {.controls_hidden = true, .drawer_open = true});
    CHECK(!layout.controls);
    CHECK(layout.drawer_button == DrawerButton::none);
  }
}

TEST_CASE("large windows and large type are zoomed, and small windows are not shrunk") {
  CHECK(zoom_for({390, 844}, false) == 1);
  CHECK(zoom_for(standard_window_size, false) == 1);
  CHECK(zoom_for({1920, 1080}, false) == 1.25F);
  CHECK(zoom_for({1920, 1080}, true) == 1.8F);
}

}  // namespace
}  // namespace lateral::ui
