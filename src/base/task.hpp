#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace lateral {

/// `co_yield pause_point;` pauses a task until its next time slice.
inline constexpr struct PausePoint {
} pause_point;

namespace detail {

struct TaskState {
  std::coroutine_handle<> self;
  TaskState* awaited = nullptr;
  std::exception_ptr failure;

  /// Runs the innermost awaited task for one slice. Returns true when this task has ended.
  bool run_slice() {
    if (awaited != nullptr && !awaited->run_slice()) return false;
    awaited = nullptr;
    if (!self.done()) self.resume();
    return self.done();
  }
};

}  // namespace detail

/// Long work written as a plain loop and run in slices, so that one thread can also serve the screen.
///
/// The body may `co_yield pause_point`, `co_yield` a draft of its result, and `co_await` another task. A slice should
/// last about a millisecond. Destroying a task cancels it. A task outlives the call that made it, so its function must
/// take its arguments by value, unless the caller awaits the task at once.
template <typename Result>
class [[nodiscard]] Task {
 public:
  struct promise_type : detail::TaskState {
    std::optional<Result> result;

    Task get_return_object() {
      const auto handle = std::coroutine_handle<promise_type>::from_promise(*this);
      self = handle;
      return Task(handle);
    }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(PausePoint /*marker*/) { return {}; }
    std::suspend_always yield_value(Result draft) {
      result = std::move(draft);
      return {};
    }
    void return_value(Result value) { result = std::move(value); }
    void unhandled_exception() { failure = std::current_exception(); }
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(Task&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Task() {
    if (handle_) handle_.destroy();
  }

  /// Runs one slice, and throws what the body throws. Returns true when the task has ended.
  bool resume() {
    const bool ended = handle_.promise().run_slice();
    if (handle_.promise().failure) std::rethrow_exception(handle_.promise().failure);
    return ended;
  }

  /// Returns the draft or result that the task has produced since the last call, if any.
  std::optional<Result> take() { return std::exchange(handle_.promise().result, std::nullopt); }

  /// Runs to the end without pausing.
  Result finish() {
    while (!resume()) {
    }
    return *take();
  }

  bool await_ready() { return resume(); }
  template <typename Promise>
  void await_suspend(std::coroutine_handle<Promise> caller) {
    caller.promise().awaited = &handle_.promise();
  }
  Result await_resume() { return finish(); }

 private:
  explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

}  // namespace lateral
