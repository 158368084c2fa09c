#pragma once

#include "base/text.hpp"
#include "figure/draw.hpp"
#include "session/session.hpp"
#include "session/worksheet.hpp"
#include "ui/breakpoints.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/layout.hpp"
#include "ui/parts/exchange.hpp"

namespace lateral::ui {

namespace view = experiment::view;
namespace action = session::action;
using session::Command;
using session::Phase;

enum class ControlsTab { settings, compare, many_runs };

/// What the screen remembers between frames. None of it belongs to the experiment.
struct Memory {
  /// A drag that began on a figure.
  struct Drag {
    std::string exhibit;
    figure::Hit hit;
    std::vector<Point> pixels;
    figure::Camera camera;
  };

  /// The keyboard's pointer in a figure.
  struct Crosshair {
    std::string exhibit;
    Point share{0.5F, 0.5F};  ///< Of the figure's width and height.
    bool moved = false;       ///< In the last frame.
    std::vector<Point> path;  ///< Since Enter began a drag.
  };

  ControlsTab tab = ControlsTab::settings;
  bool more = false;
  bool drawer = false;                       ///< The controls are out, on a narrow screen.
  const lab::Lab* gallery_lab = nullptr;     ///< The lab whose presets the gallery shows.
  std::vector<const lab::Lab*> lesson_labs;  ///< The lab in which each built-in lesson begins.
  Exchange exchange;
  std::vector<session::Notice> dismissed;  ///< Those that the session goes on giving, such as that a run diverged.
  std::optional<Drag> drag;
  std::optional<Crosshair> crosshair;
  float room_for_notices = 0;
  std::string worksheet_page;  ///< Which step and side of a lesson was drawn last.
  std::string crowded_by;      ///< What last made the stage scroll past its heading.
  std::string cards_key;       ///< What `cards` was worked out for.
  std::vector<Rect> cards;
};

/// What every part of the screen is given. Parts read the session, and their actions wait until the frame is laid out.
struct Ui {
  struct Request {
    Expected<session::Action> action;  ///< It is a refusal if the user typed something that is not allowed.
    Phase phase = Phase::done;
  };

  session::Session& session;
  Kit& kit;
  Memory& memory;
  const Theme& theme;
  std::vector<Request> requests;
  std::function<void()> afterwards;  ///< Work that is no named action, such as opening a file.

  void request(Expected<session::Action> action, Phase phase = Phase::done);

  /// Requests that a parameter's control be moved to a value.
  void set(Setting setting, Phase phase = Phase::done) { request(action::Set{std::move(setting)}, phase); }

  [[nodiscard]] const lab::Lab& lab() const { return *session.experiment().lab; }
  [[nodiscard]] const Settings& view_settings() const { return session.experiment().view; }
  [[nodiscard]] const session::Assignment& assignment() const { return session.state().assignment; }
  [[nodiscard]] const session::Player& player() const { return session.player(); }
  [[nodiscard]] const session::Scheduler& scheduler() const { return session.scheduler(); }
  [[nodiscard]] bool shows_claims() const { return view_settings().choice(view::claims); }
  [[nodiscard]] Colour run_colour(int run) const { return theme.runs[run]; }
  [[nodiscard]] bool can_undo() const;
  [[nodiscard]] bool can_redo() const;

  /// How figures are to look, with the camera of a drag that is under way.
  [[nodiscard]] figure::Look look() const;

  /// A run's symbol, as in the figures, taken off the left of a line.
  void mark_run(Rect& line, int run) const;

  /// Draws a button that requests a command, and returns true when it is pressed. The command supplies the control's
  /// name, its shortcut, and its help if `spec` has none.
  bool command_button(Rect area, Command command, Button spec);
};

// The parts. Those that take a `flow` cut what they need off its top.

void draw_screen(Ui& ui);
void draw_bar(Ui& ui, Rect area, const TopBarStyle& style);
void draw_transport(Ui& ui, Rect area);
void draw_column(Ui& ui, Rect area);
void draw_comparison(Ui& ui, Rect& flow);
void draw_batches(Ui& ui, Rect& flow);
void draw_stage(Ui& ui, Rect area, bool with_drawer);
void draw_heading(Ui& ui, Rect& flow);
void draw_card(Ui& ui, const session::FigureCard& exhibit, Rect area);
void draw_claims(Ui& ui, Rect& flow);
float width_of_status(const Ui& ui);
void draw_status(Ui& ui, Rect line);
void draw_progress(Ui& ui, Rect area);
float height_of_notices(Ui& ui, Rect stage);
void draw_notices(Ui& ui, Rect stage);
float height_of_question(const Ui& ui, const session::Worksheet& sheet, float width);
void draw_worksheet(Ui& ui, const session::Worksheet& sheet, Rect area);
void draw_lessons(Ui& ui);
void draw_about(Ui& ui);
void draw_gallery(Ui& ui);
void draw_exchange(Ui& ui);
void draw_shortcuts(Ui& ui);

/// The name of the control that performs a command.
std::string control_name(Command command);

/// A choice among the labs.
Choices<const lab::Lab*> lab_choices(const Ui& ui, std::string_view name, const lab::Lab* chosen);

/// A run's metric as people read it, or a dash until it has been measured.
std::string value_of(const session::RunSummary& run, const lab::Metric& metric);

/// A section's name and a sentence about it, in the column.
void draw_section(Ui& ui, Rect& flow, std::string_view title, std::string_view help);

}  // namespace lateral::ui
