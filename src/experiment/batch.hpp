#pragma once

#include <deque>
#include <functional>
#include <set>

#include "experiment/report.hpp"

namespace lateral::experiment {

/// One job of a batch: a link in, numbers out.
struct Job {
  std::string link;
  bool with_history = false;
};

/// Does a job. The request and the reply are text, so that they can cross to a Web Worker. It never throws.
Task<std::string> serve(std::string request, lab::Labs labs);

/// Somewhere for jobs to run: whoever implements it passes each request to serve().
class Workers {
 public:
  struct Reply {
    int id = 0;
    std::string text;
  };

  virtual ~Workers() = default;

  /// How many jobs run at once.
  [[nodiscard]] virtual int size() const = 0;
  virtual void submit(int id, std::string request) = 0;

  /// The replies so far. If there is none, it may spend up to `seconds` on getting one.
  virtual std::vector<Reply> collect(double seconds) = 0;

  /// Drops every job, the running ones too. Replies that come all the same are ignored.
  virtual void cancel() = 0;
};

/// Runs jobs in slices on the calling thread, inside collect(): for pages that may not start workers.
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

/// Numbered jobs, handed out a few at a time so that memory stays flat. Workers serve one batch at a time.
class Batch {
 public:
  struct Result {
    int index = 0;
    Report report;
  };

  Batch(int size, std::function<Job(int index)> job) : size_(size), job_(std::move(job)) {}

  /// Keeps the workers busy and gives the jobs that have finished since the last call, in any order.
  /// Throws BadInput if a job's link was refused.
  std::vector<Result> poll(Workers& workers, double seconds);

  /// Takes its unfinished jobs back from the workers. The next poll hands them out again.
  void withdraw(Workers& workers);

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] int done() const { return next_ - static_cast<int>(running_.size() + withdrawn_.size()); }
  [[nodiscard]] bool finished() const { return done() == size_; }

 private:
  void hand_out(Workers& workers);

  int size_;
  std::function<Job(int)> job_;
  int next_ = 0;
  std::map<int, int> running_;  ///< Each job's index by its id.
  std::set<int> withdrawn_;
};

}  // namespace lateral::experiment
