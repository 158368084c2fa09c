#pragma once

#include <deque>
#include <functional>
#include <set>

#include "experiment/report.hpp"

namespace lateral::experiment {

/// One job of a batch: a link to train and measure.
struct Job {
  std::string link;
  bool with_history = false;  ///< The report should hold each run's error curve.
};

/// Does one job. The request and the reply are text, so that they can be sent to a Web Worker. It never throws: a
/// failure is a kind of reply.
Task<std::string> serve(std::string request, lab::Labs labs);

/// Runs jobs, for example on threads or in Web Workers. An implementation passes each request to serve().
class Workers {
 public:
  struct Reply {
    int id = 0;
    std::string text;
  };

  virtual ~Workers() = default;

  /// How many jobs can run at once.
  [[nodiscard]] virtual int size() const = 0;
  virtual void submit(int id, std::string request) = 0;

  /// Returns the replies that have come since the last call. If none has, it may wait up to `seconds` for one.
  virtual std::vector<Reply> collect(double seconds) = 0;

  /// Drops every job, including those that are running. The caller ignores any reply that still comes.
  virtual void cancel() = 0;
};

/// Runs jobs in slices on the calling thread, inside collect(). It is for pages that are not allowed to start workers.
class InlineWorkers final : public Workers {
 public:
  explicit InlineWorkers(lab::Labs labs) : labs_(labs) {}

  [[nodiscard]] int size() const override { return 1; }
  void submit(int id, std::string request) override;
  std::vector<Reply> collect(double seconds) override;
  void cancel() override { jobs_.clear(); }

 private:
  lab::Labs labs_;
  std::deque<std::pair<int, Task<std::string>>> jobs_;
};

/// A list of numbered jobs. They are made and submitted a few at a time, so memory does not grow with their number.
/// Workers can serve only one batch at a time.
class Batch {
 public:
  struct Result {
    int index = 0;
    Report report;
  };

  Batch(int size, std::function<Job(int index)> make_job) : size_(size), make_job_(std::move(make_job)) {}

  /// Submits more jobs, and returns those that have finished since the last call, in any order. If a job's link was
  /// refused, it returns that refusal instead.
  Expected<std::vector<Result>> poll(Workers& workers, double seconds);

  /// Cancels the unfinished jobs. The next poll submits them again.
  void withdraw(Workers& workers);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int done() const { return next_ - static_cast<int>(running_.size() + withdrawn_.size()); }
  [[nodiscard]] bool finished() const { return done() == size_; }

 private:
  void submit_jobs(Workers& workers);

  int size_;
  std::function<Job(int)> make_job_;
  int next_ = 0;                ///< The first job that has never been submitted.
  std::map<int, int> running_;  ///< The index of each submitted job, by the id that the workers know it by.
  std::set<int> withdrawn_;
};

}  // namespace lateral::experiment
