#pragma once

#include <functional>
#include <optional>

#include "figure/canvas.hpp"

namespace lateral::ui {

enum class WorksheetKind { none, question, lesson };

/// Everything besides the window's size that decides the layout.
struct LayoutInputs {
  WorksheetKind worksheet = WorksheetKind::none;
  bool controls_hidden = false;  ///< A teacher has hidden the controls, or the claims are shown.
  bool drawer_open = false;

  /// The height that the question needs at a given width. It is called only for WorksheetKind::question.
  std::function<float(float width)> question_height;
};

/// What the top bar has space for.
struct TopBarStyle {
  bool has_playback = false;         ///< It holds the playback controls, and so there is no bottom bar.
  bool compact = false;              ///< It leaves out the program's name and the choice of lab.
  bool has_history_buttons = false;  ///< Undo, Redo and Claims are buttons instead of menu items.
  bool has_icons = false;            ///< Share and Claims have icons beside their labels.
};

/// Where the button is that opens the drawer of controls. There is none if the controls are hidden or always shown.
enum class DrawerButton { none, in_bottom_bar, in_main_panel };

/// How the window is divided. The panels that are present never overlap, and together they fill the window.
struct Layout {
  figure::Rect top_bar;
  std::optional<figure::Rect> bottom_bar;
  std::optional<figure::Rect> worksheet;
  std::optional<figure::Rect> controls;
  figure::Rect main_panel;  ///< It holds the heading and the figures, or the claims.

  TopBarStyle top_bar_style;
  DrawerButton drawer_button = DrawerButton::none;
  bool bottom_bar_spans_window = false;  ///< Otherwise the bottom bar is only as wide as the main panel.
  bool question_above_controls = false;  ///< The worksheet and the controls share one column.
};

/// Divides a window of this size, in layout units, among the panels. See breakpoints.hpp.
Layout compute_layout(figure::Point window_size, const LayoutInputs& inputs);

/// The number of window units in one layout unit. Large windows are seen from further away, and a projector from much
/// further, so everything is drawn larger in them.
float zoom_for(figure::Point window_size, bool large_type);

/// The size of a common laptop's screen, for which the screen is designed and at which it is not zoomed.
inline constexpr figure::Point standard_window_size{1366, 768};

}  // namespace lateral::ui
