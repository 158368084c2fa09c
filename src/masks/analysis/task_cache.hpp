#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "base/cache.hpp"
#include "base/task.hpp"

namespace lateral::masks {

/// A cache of results that take many slices. Whoever waits for one works on it, so a cancelled figure loses nothing.
template <typename Result>
class TaskCache {
 public:
  using Shared = std::shared_ptr<const Result>;

  explicit TaskCache(std::size_t capacity) : works_(capacity) {}

  /// `task` is dropped unstarted if the key is known.
  Task<Shared> find(std::string key, Task<Result> task) {
    const auto work = works_.find(key, [&] { return std::make_shared<Work>(std::move(task)); });
    Shared result;
    while (!(result = work->resume())) co_yield pause_point;
    co_return result;
  }

 private:
  class Work {
   public:
    explicit Work(Task<Result> task) : task_(std::move(task)) {}

    Shared resume() {
      const std::scoped_lock lock(mutex_);
      if (!result_ && task_.resume()) result_ = std::make_shared<const Result>(*task_.take());
      return result_;
    }

   private:
    std::mutex mutex_;
    Task<Result> task_;
    Shared result_;
  };

  Cache<Work> works_;
};

}  // namespace lateral::masks
