#pragma once

#include "base/text.hpp"
#include "figure/draw.hpp"
#include "session/session.hpp"
#include "ui/breakpoints.hpp"
#include "ui/parts/ui_state.hpp"
#include "ui/toolkit/choices.hpp"
#include "ui/toolkit/widgets.hpp"

namespace lateral::ui {

namespace view = experiment::view;
namespace action = session::action;
using session::Command;
using session::Phase;

/// What every part of the screen is given for one frame. A part reads the session and requests actions. The actions are
/// performed after the frame has been laid out, so that all parts see the same state.
struct Ui {
  struct Request {
    Expected<session::Action> action;  ///< It is a refusal if the user typed something that is not allowed.
    Phase phase = Phase::done;
  };

  session::Session& session;
  Toolkit& toolkit;
  UiState& state;
  const Theme& theme;
  std::vector<Request> requests;
  std::function<void()> after_frame;  ///< Work to do after the frame that is not an Action, such as opening a file.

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

  /// The style in which figures are drawn. While a surface is being dragged, it has that drag's camera.
  [[nodiscard]] figure::DrawOptions figure_style() const;

  /// Draws the symbol that marks a run in the figures, and cuts its width off the left of `line`.
  void draw_run_symbol(Rect& line, int run) const;

  /// Draws a button that requests a command, and returns true when it is pressed. The command supplies the control's
  /// name, its shortcut, and its help if `spec` has none.
  bool command_button(Rect area, Command command, Button spec);
};

/// The name of the control that performs a command.
std::string control_name(Command command);

/// A choice among the labs.
Choices<const lab::Lab*> lab_choices(const Ui& ui, std::string_view name, const lab::Lab* chosen);

/// A run's metric formatted for people, or a dash if it has not been measured yet.
std::string metric_text(const session::RunSummary& run, const lab::Metric& metric);

/// Draws a section's title, and a sentence that explains the section.
void draw_section_heading(Ui& ui, Rect& remaining, std::string_view title, std::string_view help);

}  // namespace lateral::ui
