#pragma once

#include <functional>

#include "base/task.hpp"

namespace lateral::session {

/// Computes a result again and again as its inputs change. A computation that is under way finishes before the latest
/// request starts, so results keep coming however fast the requests do.
template <typename Result>
class LatestResult {
 public:
  /// Asks for a new result. `make` creates the task that computes it. This replaces any request that has not started.
  void request(std::function<Task<Result>()> make) { next_ = std::move(make); }

  /// Cancels the computation that is under way.
  void cancel() { running_.reset(); }

  /// Works for one slice. Returns a result, or a draft of one, if there is a new one.
  std::optional<Result> work() {
    if (!running_ && next_) running_ = std::exchange(next_, nullptr)();
    if (!running_) return std::nullopt;
    // The task is taken out while it runs, so that it is dropped if it throws.
    std::optional<Task<Result>> task = std::exchange(running_, std::nullopt);
    const bool ended = task->resume();
    std::optional<Result> result = task->take();
    if (!ended) running_ = std::move(task);
    // While requests keep coming, drafts would make the screen flicker between coarse and finished results.
    if (!ended && next_ && has_finished_once_) return std::nullopt;
    has_finished_once_ = has_finished_once_ || ended;
    return result;
  }

  [[nodiscard]] bool working() const { return running_ || next_; }

 private:
  std::function<Task<Result>()> next_;
  std::optional<Task<Result>> running_;
  bool has_finished_once_ = false;
};

}  // namespace lateral::session
