#pragma once

#include "experiment/runs.hpp"

namespace lateral::session {

/// Takes an experiment's runs to the step that is asked for, and moves that step on while playing.
class Player {
 public:
  /// Throws BadInput if the experiment cannot be run.
  explicit Player(const experiment::Experiment& experiment);

  /// Follows an edit. In a drag, the runs first finish with the previous value, so that pictures keep coming.
  void follow(const experiment::Experiment& experiment, bool dragging);

  void seek(Step step);
  void play();
  void pause() { playing_ = false; }

  /// Moves the step on by the time that has passed, if it is playing.
  void tick();

  /// One slice of training. True if there is a new scene.
  bool work();

  [[nodiscard]] Step step() const { return step_; }
  [[nodiscard]] bool playing() const { return playing_; }
  [[nodiscard]] bool arrived() const { return scene_is_current_; }

  /// How far run a has got in a seek that is taking long enough to be shown unfinished.
  [[nodiscard]] std::optional<Step> on_the_way() const { return on_the_way_; }

  /// Run a's plan in the latest edit.
  [[nodiscard]] const experiment::Plan& plan() const { return plan_; }

  /// The runs when they last arrived.
  [[nodiscard]] const std::optional<experiment::Snapshot>& arrival() const { return arrival_; }

  /// What to show. It has no runs until the first slices are done.
  [[nodiscard]] const lab::Scene& scene() const { return scene_; }

 private:
  void adopt_edit();
  void aim_at(Step step);

  experiment::Runs runs_;
  experiment::Plan plan_;
  std::optional<experiment::Experiment> waiting_edit_;
  lab::Scene scene_;
  std::optional<experiment::Snapshot> arrival_;
  bool scene_is_current_ = false;
  std::optional<Step> on_the_way_;
  double waiting_since_ = 0;

  Step step_ = 0;
  bool playing_ = false;
  double played_ = 0;  ///< The share of the playing time that has gone.
  double last_tick_ = 0;
};

}  // namespace lateral::session
