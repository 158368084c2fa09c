#pragma once

#include "experiment/claims.hpp"
#include "session/figure_board.hpp"

namespace lateral::session {

struct Progress {
  int done = 0;
  int total = 0;  ///< It is 0 when nothing is under way.
  bool stopped = false;
};

/// A sweep with its results so far.
struct SweepResults {
  experiment::Sweep sweep;
  std::vector<std::shared_ptr<const experiment::Report>> reports;  ///< One for each job, or null if it is unfinished.
};

/// The batches that the view asks for: claims, seeds and a sweep. The workers run them in that order.
class Batches {
 public:
  Batches(lab::Labs labs, experiment::Workers& workers) : labs_(labs), workers_(&workers) {}

  /// Starts the batches that the experiment asks for, and keeps those whose jobs have not changed.
  void follow(const experiment::Experiment& experiment);

  /// Collects results for up to `seconds`. Returns true if there were any.
  bool work(double seconds);

  void stop();
  void resume() { stopped_ = false; }

  [[nodiscard]] bool busy() const { return !stopped_ && progress().total > 0; }
  [[nodiscard]] Progress progress() const;
  [[nodiscard]] std::vector<FigureRequest> figures() const;

  /// The lab's claims, with their verdicts so far. It is empty unless the view has `claims=on`.
  [[nodiscard]] const std::vector<experiment::ClaimResult>& claim_results() const;

  /// The results of the sweep, or else those of the seeds. It is null if the view asks for neither.
  [[nodiscard]] const SweepResults* sweep_results() const;

  /// Why a batch cannot run. It is empty if they all can.
  [[nodiscard]] const std::string& problem() const { return problem_; }

 private:
  enum Kind { claims, seeds, sweep, kind_count };

  /// What decides the jobs that test the claims.
  struct ClaimsRequest {
    const lab::Lab* lab = nullptr;
    std::uint32_t first_seed = 0;
    int seeds = 0;
    bool operator==(const ClaimsRequest&) const = default;
  };

  void follow_claims();
  void follow_sweep(Kind kind, const std::optional<experiment::Sweep>& wanted);
  void replace(Kind kind, std::optional<experiment::Batch> batch);
  void withdraw_all();
  void add_result(Kind kind, experiment::Batch::Result result);

  lab::Labs labs_;
  experiment::Workers* workers_;
  experiment::Experiment experiment_;
  std::array<std::optional<experiment::Batch>, kind_count> batches_;
  std::array<std::optional<SweepResults>, kind_count> results_;
  std::optional<experiment::ClaimTester> claim_tester_;
  ClaimsRequest claims_request_;
  std::optional<experiment::Sweep> picture_sweep_;  ///< A sweep that is shown as pictures, and so is not a batch.
  std::string problem_;
  bool stopped_ = false;
  std::uint64_t results_version_ = 0;
  std::uint64_t pictures_version_ = 0;
};

}  // namespace lateral::session
