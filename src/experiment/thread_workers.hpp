#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "experiment/batch.hpp"

namespace lateral::experiment {

/// Runs jobs on threads. A `count` of 0 starts one thread for each core.
class ThreadWorkers final : public Workers {
 public:
  explicit ThreadWorkers(lab::Labs labs, int count = 0);
  ~ThreadWorkers() override;

  [[nodiscard]] int size() const override { return static_cast<int>(threads_.size()); }
  void submit(int id, std::string request) override;
  std::vector<Reply> collect(double seconds) override;
  void cancel() override;

 private:
  void serve_jobs();

  lab::Labs labs_;
  std::mutex mutex_;
  std::condition_variable has_job_;
  std::condition_variable has_reply_;
  std::deque<std::pair<int, std::string>> jobs_;
  std::vector<Reply> replies_;
  std::atomic<int> cancellations_ = 0;  ///< A thread drops its job when this number changes.
  bool closing_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace lateral::experiment
