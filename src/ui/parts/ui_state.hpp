#pragma once

#include "figure/draw.hpp"
#include "ui/parts/dialog_state.hpp"

namespace lateral::ui {

enum class ControlsTab { settings, compare, many_runs };

/// A drag of the pointer that began on a figure.
struct FigureDrag {
  std::string card_key;
  figure::Hit hit;            ///< What was under the pointer when the drag began.
  std::vector<Point> pixels;  ///< The pointer's path so far.
  figure::Camera camera;      ///< The camera as the drag has turned it. The session gets it when the drag ends.
};

/// The keyboard's pointer in a figure.
struct Crosshair {
  std::string card_key;
  Point fraction{0.5F, 0.5F};  ///< Its position, as fractions of the figure's width and height.
  bool moved = false;          ///< An arrow key moved it in the last pass.
  std::vector<Point> path;     ///< Its path since Enter began a drag.
};

/// What the screen remembers between frames. None of it is in the link or in the undo history.
struct UiState {
  ControlsTab tab = ControlsTab::settings;
  bool shows_more_settings = false;
  bool drawer_open = false;               ///< It matters only while the layout keeps the controls in a drawer.
  const lab::Lab* gallery_lab = nullptr;  ///< The lab whose presets the gallery shows.
  DialogState dialogs;
  std::optional<FigureDrag> drag;
  std::optional<Crosshair> crosshair;

  /// Notices that the user has dismissed but that the session still gives, such as that a run diverged.
  std::vector<session::Notice> dismissed_notices;
  float notices_height = 0;

  // These two identify what was last scrolled to, so that each change scrolls only once.
  std::string last_worksheet_page;
  std::string last_auto_scroll_cause;

  // These are caches of results that are too slow to compute in every frame.
  std::vector<const lab::Lab*> lesson_labs;  ///< The lab in which each built-in lesson begins.
  std::vector<Rect> card_areas;
  std::string card_areas_inputs;  ///< The sizes and figures for which `card_areas` was computed.
};

}  // namespace lateral::ui
