#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "base/task.hpp"

namespace lateral::masks {

/// The few values that were last asked for, shared between threads.
template <typename Value>
class Cache {
 public:
  explicit Cache(std::size_t capacity) : capacity_(capacity) {}

  /// `make` returns a shared pointer to the key's value. Other threads wait for it rather than repeat it.
  template <typename Make>
  std::shared_ptr<Value> find(const std::string& key, Make make) {
    const std::scoped_lock lock(mutex_);
    const auto known = std::ranges::find(entries_, key, &Entry::key);
    if (known != entries_.end()) {
      std::rotate(known, known + 1, entries_.end());
    } else {
      entries_.push_back({key, make()});
      if (entries_.size() > capacity_) entries_.erase(entries_.begin());
    }
    return entries_.back().value;
  }

 private:
  struct Entry {
    std::string key;
    std::shared_ptr<Value> value;
  };

  std::size_t capacity_;
  std::mutex mutex_;
  std::vector<Entry> entries_;
};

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
    while (!(result = work->resume())) co_yield breathe;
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
