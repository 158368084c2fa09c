#pragma once

#include "experiment/runs.hpp"

namespace lateral::session {

/// Trains an experiment's runs to the step that the user asks for, and moves that step on while playing.
class Player {
 public:
  /// Starts paused at step 0. Throws BadInput if the experiment cannot be run.
  explicit Player(const experiment::Experiment& experiment);

  /// Changes to an edited experiment of the same lab. During a drag the runs first finish training with the previous
  /// value, because otherwise a fast drag would restart them forever and no figure would appear.
  void follow(const experiment::Experiment& experiment, bool dragging);

  void seek(Step step);
  void play();
  void pause() { playing_ = false; }

  void pause_at(Step step) {
    pause();
    seek(step);
  }

  /// If it is playing, moves the step on by the time that has passed since the last call.
  void tick();

  /// Trains for one slice. Returns true if there is a new scene.
  bool work();

  /// The step that the user has asked for.
  [[nodiscard]] Step step() const { return step_; }

  /// The step of the scene. It lags behind step() during a long seek.
  [[nodiscard]] Step shown_step() const;

  [[nodiscard]] bool playing() const { return playing_; }

  /// Whether the scene is of the latest edit, at the step that was asked for.
  [[nodiscard]] bool reached_step() const { return reached_step_; }

  /// How far run a has got, if a seek is taking so long that it is shown unfinished.
  [[nodiscard]] std::optional<Step> unfinished_seek_step() const { return unfinished_seek_step_; }

  /// Run a's length, and its settings at step(), according to the latest edit.
  [[nodiscard]] lab::RunLength run_length() const { return plan_.run_length; }
  [[nodiscard]] const Settings& settings() const { return plan_.at(step_); }

  /// The runs as they were when they last reached a step that was asked for.
  [[nodiscard]] const std::optional<experiment::Snapshot>& last_snapshot() const { return last_snapshot_; }

  /// The hash for a link's check, once the runs have reached the step.
  [[nodiscard]] std::optional<std::uint32_t> state_hash() const;

  /// The runs to show. It has none until the first few slices of training are done.
  [[nodiscard]] const lab::Scene& scene() const { return scene_; }

 private:
  void apply_pending_edit();
  void set_step(Step step);

  experiment::Runs runs_;
  experiment::Plan plan_;
  std::optional<experiment::Experiment> pending_edit_;
  lab::Scene scene_;
  std::optional<experiment::Snapshot> last_snapshot_;
  bool reached_step_ = false;
  std::optional<Step> unfinished_seek_step_;
  double waiting_since_ = 0;  ///< When the wait for the next scene began.

  Step step_ = 0;
  bool playing_ = false;
  double played_fraction_ = 0;  ///< How much of the playing time has passed, from 0 to 1.
  double last_tick_ = 0;
};

}  // namespace lateral::session
