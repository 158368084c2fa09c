#pragma once

#include "experiment/verdict.hpp"
#include "session/board.hpp"

namespace lateral::session {

struct Progress {
  int done = 0;
  int total = 0;  ///< 0 when no batch is under way.
  bool stopped = false;
};

/// A sweep with its results so far, by job. An unfinished job's is null.
struct Survey {
  experiment::Sweep sweep;
  std::vector<std::shared_ptr<const experiment::Report>> reports;
};

/// The batches that the view asks for: claims, seeds and a sweep. The workers take them in that order.
class Batches {
 public:
  Batches(lab::Labs labs, experiment::Workers& workers) : labs_(labs), workers_(&workers) {}

  /// Starts what is new in the experiment, and keeps the results that still hold.
  void follow(const experiment::Experiment& experiment);

  /// Collects results for up to `seconds`. True if there were any.
  bool work(double seconds);

  void stop();
  void resume() { stopped_ = false; }

  [[nodiscard]] bool busy() const { return !stopped_ && progress().total > 0; }
  [[nodiscard]] Progress progress() const;
  [[nodiscard]] std::vector<Board::Source> figures() const;
  [[nodiscard]] const std::vector<experiment::Trial>& trials() const;

  /// The sweep on show, or else the seeds; null if neither.
  [[nodiscard]] const Survey* survey() const;

  /// Why a batch cannot run; empty if all can.
  [[nodiscard]] const std::string& problem() const { return problem_; }

 private:
  enum Kind { claims, seeds, sweep, kinds };

  void follow_claims();
  void follow_sweep(Kind kind, const std::optional<experiment::Sweep>& wanted);
  void replace(Kind kind, std::optional<experiment::Batch> batch);
  void withdraw_all();
  void take(Kind kind, experiment::Batch::Result result);
  [[nodiscard]] bool wants_pictures() const;

  lab::Labs labs_;
  experiment::Workers* workers_;
  experiment::Experiment experiment_;
  std::array<std::optional<experiment::Batch>, kinds> batches_;
  std::array<std::optional<Survey>, kinds> surveys_;
  std::optional<experiment::Inquiry> inquiry_;
  std::tuple<const lab::Lab*, std::uint32_t, int> inquiry_terms_;
  std::optional<experiment::Sweep> pictured_;
  std::string problem_;
  bool stopped_ = false;
  std::uint64_t version_ = 0;
  std::uint64_t pictures_version_ = 0;
};

}  // namespace lateral::session
