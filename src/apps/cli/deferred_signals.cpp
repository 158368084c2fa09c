#include "apps/cli/deferred_signals.hpp"

#include "base/error.hpp"

namespace lateral::cli {

namespace {

volatile std::sig_atomic_t deferred_signal = 0;

}  // namespace

DeferredSignals::DeferredSignals() {
  struct sigaction defer{};
  defer.sa_handler = [](int signal) { deferred_signal = signal; };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU, SIGXFSZ}) {
    struct sigaction& earlier = earlier_actions_[signal];
    sigaction(signal, nullptr, &earlier);
    // A signal that the caller chose to ignore, as nohup does, stays ignored.
    if (earlier.sa_handler != SIG_IGN) sigaction(signal, &defer, nullptr);
  }
}

DeferredSignals::~DeferredSignals() {
  for (const auto& [signal, action] : earlier_actions_) sigaction(signal, &action, nullptr);
  if (deferred_signal != 0) std::raise(deferred_signal);
}

void DeferredSignals::throw_if_any() {
  if (deferred_signal != 0) throw FileError("The writing was interrupted.");
}

}  // namespace lateral::cli
