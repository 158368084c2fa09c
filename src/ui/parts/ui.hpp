#pragma once

#include "base/text.hpp"
#include "figure/draw.hpp"
#include "session/session.hpp"
#include "session/worksheet.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/parts/exchange.hpp"

namespace lateral::ui {

namespace view = experiment::view;
using session::Phase;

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

  std::string tab = "settings";
  bool more = false;
  bool drawer = false;  ///< The controls are out, on a narrow screen.
  std::string gallery_lab;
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
    std::string action;
    std::string argument;
    Phase phase = Phase::done;
    bool operator==(const Request&) const = default;
  };

  session::Session& session;
  Kit& kit;
  Memory& memory;
  const Theme& theme;
  std::vector<Request> requests;
  std::function<void()> afterwards;  ///< Work that is no named action, such as opening a file.

  void act(std::string_view action, std::string argument = {}, Phase phase = Phase::done);
  void set(std::string_view key, std::string_view value, Phase phase = Phase::done);

  [[nodiscard]] const lab::Lab& lab() const { return *session.experiment().lab; }
  [[nodiscard]] bool shows(const Parameter& view_switch) const { return session.view().text(view_switch) == "on"; }
  [[nodiscard]] Colour run_colour(int run) const { return theme.runs[run]; }
  [[nodiscard]] bool can_travel(int by) const;

  /// How figures are to look, with the camera of a drag that is under way.
  [[nodiscard]] figure::Look look() const;

  /// A run's symbol, as in the figures, taken off the left of a line.
  void mark_run(Rect& line, int run) const;

  /// Draws a button for a named action, with its label and shortcut as help, and does the action when it is pressed.
  bool action_button(Rect area, Button spec);
};

// The parts. Those that take a `flow` cut what they need off its top.

void draw_screen(Ui& ui);
void draw_bar(Ui& ui, Rect area, bool with_transport);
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

/// A run's metric as people read it, or a dash until it has been measured.
std::string value_of(const session::RunSummary& run, const lab::Metric& metric);

/// A section's name and a sentence about it, in the column.
void draw_section(Ui& ui, Rect& flow, std::string_view title, std::string_view help);

}  // namespace lateral::ui
