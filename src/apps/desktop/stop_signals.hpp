#pragma once

#include <functional>
#include <thread>

namespace lateral::desktop {

/// Calls a function on a thread of its own at the first SIGINT or SIGTERM. From then on, and after it is destroyed,
/// those signals do nothing, so that they cannot cut the closing short. Only one may ever be made.
class StopSignals {
 public:
  explicit StopSignals(std::function<void()> on_signal);
  ~StopSignals();
  StopSignals(const StopSignals&) = delete;
  StopSignals& operator=(const StopSignals&) = delete;

 private:
  std::jthread waiter_;
};

}  // namespace lateral::desktop
