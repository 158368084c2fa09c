#pragma once

#include "session/batches.hpp"
#include "session/gallery.hpp"
#include "session/player.hpp"
#include "session/session.hpp"
#include "session/undo.hpp"

namespace lateral::session {

/// What a session holds, and how an edit passes through it. Only Session and the actions see this.
struct State {
  State(lab::Labs all_labs, experiment::Workers& workers);

  /// Replaces the experiment and starts its runs afresh.
  void open(experiment::Link link, Session::Opening opening);

  /// Goes on with an edited experiment, and to its step if it has one. Throws BadInput and changes nothing if it is
  /// bad.
  void edit(experiment::Experiment next, Phase phase);

  /// Goes to an experiment from the undo history.
  void restore(experiment::Experiment next);

  /// The experiment with the step that is asked for.
  [[nodiscard]] experiment::Experiment moment() const;

  /// The lab's figures that the view asks for and that apply.
  [[nodiscard]] std::vector<const lab::FigureKind*> shown_figures() const;

  /// Marks the default experiment as used, so that opening a link over it can be undone.
  void touch() { is_untouched_ = false; }

  void end_drag() { in_drag_ = false; }

  bool work(double seconds);

  /// Whether figures, or figures and metrics, are still to be made.
  [[nodiscard]] bool drawing() const;
  [[nodiscard]] bool working() const { return drawing() || metrics.working(); }

  lab::Labs labs;
  experiment::Experiment experiment;
  Player player;
  UndoHistory history;
  Batches batches;
  Board board;
  Gallery gallery;
  Latest<std::vector<lab::Metrics>> metrics;
  std::vector<RunSummary> summaries;

  Place place;
  experiment::Link opened;
  Verification verification = Verification::none;
  std::vector<Notice> notices;
  bool from_here = false;
  std::uint64_t revision = 0;

 private:
  void adopt(experiment::Experiment next);
  void take_scene();
  void verify();
  void arrange_board();
  bool work_on_metrics();

  bool in_drag_ = false;
  bool is_untouched_ = true;
  bool batches_are_stale_ = true;
  double batches_followed_ = 0;
  double metrics_due_ = 0;
  std::uint64_t scene_version_ = 0;
  std::uint64_t subject_ = 0;
};

}  // namespace lateral::session
