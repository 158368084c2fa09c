#pragma once

#include "session/actions.hpp"
#include "session/batches.hpp"
#include "session/player.hpp"
#include "session/thumbnails.hpp"

namespace lateral::session {

/// How two experiments differ, which decides what must be computed again.
struct Changes {
  bool lab = false;
  bool restart = false;   ///< Nothing that has been trained or shown may be kept.
  bool runs = false;      ///< What is trained differs.
  bool lab_view = false;  ///< One of the lab's view parameters differs, such as the chosen unit.
};

Changes changes_between(const experiment::Experiment& before, const experiment::Experiment& after);

/// One of the compared runs, at the step that is shown.
struct RunSummary {
  int index = 0;
  std::string label;                     ///< "b: backprop". It is empty if run a is the only run.
  std::vector<std::string> differences;  ///< How it differs from run a, in words.
  std::vector<std::string> remarks;
  lab::Metrics metrics;  ///< The last that were measured. While playing, they lag behind the step.
  bool diverged = false;
};

/// Computes everything that follows from an experiment: its runs, figures, metrics and batches. The page has only one
/// thread, so all of that is done inside work(), in slices of about a millisecond, the most urgent first.
class Scheduler {
 public:
  /// `workers` must outlive the scheduler.
  Scheduler(experiment::Experiment experiment, lab::Labs labs, experiment::Workers& workers);

  /// Changes to another experiment, which must be valid, and drops the results that `changes` makes stale.
  void follow(const experiment::Experiment& experiment, Changes changes, Phase phase);

  /// Works for about `seconds`. Returns true while there is more to do.
  bool work(double seconds);

  /// Stops the batches, and stops a long seek at the step that it has reached.
  void stop();
  void resume() { batches_.resume(); }

  [[nodiscard]] auto& player(this auto& self) { return self.player_; }
  [[nodiscard]] Thumbnails& thumbnails() { return thumbnails_; }
  [[nodiscard]] const Batches& batches() const { return batches_; }
  [[nodiscard]] const std::vector<FigureCard>& figure_cards() const { return board_.cards(); }
  [[nodiscard]] const std::vector<RunSummary>& run_summaries() const { return summaries_; }

  /// The runs as they are shown, with the current view.
  [[nodiscard]] lab::Scene scene() const;

  /// The lab's figures that the view asks for and that apply to the runs. Beside a batch, only the first two are shown.
  [[nodiscard]] std::vector<const lab::FigureKind*> requested_figures() const;
  [[nodiscard]] bool shows_figure(std::string_view key) const;

  /// The progress of a long seek, in steps, or else that of the batches, in runs.
  [[nodiscard]] Progress progress() const;

  /// Whether any figure is still out of date, because of training, drawing or a batch.
  [[nodiscard]] bool has_pending_figures() const;

  /// Whether any figure or metric is still out of date.
  [[nodiscard]] bool has_pending_results() const { return has_pending_figures() || metrics_.working(); }

  /// A number that grows whenever a result changes.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

 private:
  void restart_batches_if_due();
  void train_until(double deadline);
  void use_new_scene();
  void collect_batch_results(double seconds);
  bool work_on_metrics();
  void update_board();

  experiment::Experiment experiment_;
  Player player_;
  FigureBoard board_;
  FigureVersion lab_figures_;
  Batches batches_;
  Thumbnails thumbnails_;
  LatestResult<std::vector<lab::Metrics>> metrics_;
  std::vector<RunSummary> summaries_;
  std::optional<double> batches_due_ = 0;  ///< When the batches should catch up with the experiment, if they are stale.
  double metrics_due_ = 0;                 ///< While playing, the time before which metrics are not measured again.
  std::uint64_t revision_ = 0;
};

}  // namespace lateral::session
