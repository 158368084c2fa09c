#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "base/cache.hpp"
#include "base/task.hpp"

namespace lateral::masks {

/// A cache of results that take many time slices to compute. Every caller that waits for a result advances the same
/// task, so no work is lost when one caller is cancelled.
template <typename Result>
class TaskCache {
 public:
  using SharedResult = std::shared_ptr<const Result>;

  explicit TaskCache(std::size_t capacity) : tasks_(capacity) {}

  /// Returns the result for `key`. If the cache already has the key, `task` is never started.
  Task<SharedResult> find(std::string key, Task<Result> task) {
    const auto shared_task = tasks_.find(key, [&] { return std::make_shared<SharedTask>(std::move(task)); });
    SharedResult result;
    while (!(result = shared_task->resume())) co_yield pause_point;
    co_return result;
  }

 private:
  class SharedTask {
   public:
    explicit SharedTask(Task<Result> task) : task_(std::move(task)) {}

    /// Runs the task for one time slice. Returns the result, or null if the task has not finished.
    SharedResult resume() {
      const std::scoped_lock lock(mutex_);
      if (!result_ && task_.resume()) result_ = std::make_shared<const Result>(*task_.take());
      return result_;
    }

   private:
    std::mutex mutex_;
    Task<Result> task_;
    SharedResult result_;
  };

  Cache<SharedTask> tasks_;
};

}  // namespace lateral::masks
