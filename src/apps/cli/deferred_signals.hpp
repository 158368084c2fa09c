#pragma once

#include <csignal>
#include <map>

namespace lateral::cli {

/// While it exists, a signal such as Ctrl-C's does not end the program. The program ends by that signal when this is
/// destroyed, so temporary files that were made after it have been removed by then. Only one may exist at a time.
class DeferredSignals {
 public:
  DeferredSignals();
  ~DeferredSignals();
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;

  /// Throws FileError if a signal has arrived, so that the work under way is abandoned.
  static void throw_if_any();

 private:
  std::map<int, struct sigaction> earlier_actions_;
};

}  // namespace lateral::cli
