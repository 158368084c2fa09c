#include "apps/desktop/stop_signals.hpp"

#include <semaphore.h>

#include <csignal>

namespace lateral::desktop {
namespace {

/// A signal handler may not call GLFW, but it may post to a POSIX semaphore.
sem_t stop_semaphore;

}  // namespace

StopSignals::StopSignals(std::function<void()> on_signal) {
  sem_init(&stop_semaphore, 0, 0);
  waiter_ = std::jthread([on_signal = std::move(on_signal)](const std::stop_token& destroyed) {
    while (sem_wait(&stop_semaphore) != 0) {
    }
    if (!destroyed.stop_requested()) on_signal();
  });
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { sem_post(&stop_semaphore); });
}

StopSignals::~StopSignals() {
  waiter_.request_stop();
  sem_post(&stop_semaphore);
}

}  // namespace lateral::desktop
