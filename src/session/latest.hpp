#pragma once

#include <functional>

#include "base/task.hpp"

namespace lateral::session {

/// Keeps a result as fresh as time allows. Work that is under way is finished before newer work starts, so results keep
/// coming however fast they are asked for.
template <typename Result>
class Latest {
 public:
  void ask(std::function<Task<Result>()> make) { next_ = std::move(make); }

  /// Gives up the work under way.
  void abandon() { running_.reset(); }

  /// One slice. Gives a result or a draft of one, if there is news.
  std::optional<Result> work() {
    if (!running_ && next_) running_ = std::exchange(next_, nullptr)();
    if (!running_) return std::nullopt;
    std::optional<Task<Result>> task = std::exchange(running_, std::nullopt);
    const bool ended = task->resume();
    std::optional<Result> news = task->take();
    if (!ended) running_ = std::move(task);
    // While newer work is waiting, a draft would only make a whole result flicker.
    if (!ended && next_ && has_result_) return std::nullopt;
    has_result_ = has_result_ || ended;
    return news;
  }

  [[nodiscard]] bool working() const { return running_ || next_; }

 private:
  std::function<Task<Result>()> next_;
  std::optional<Task<Result>> running_;
  bool has_result_ = false;
};

}  // namespace lateral::session
