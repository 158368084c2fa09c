#pragma once

#include <deque>

#include "experiment/experiment.hpp"

namespace lateral::session {

/// The experiments before and after the present one, each with the step at which it was left.
class UndoHistory {
 public:
  /// Notes what an edit is about to replace.
  void record(experiment::Experiment replaced) {
    constexpr std::size_t depth = 500;
    if (past_.size() == depth) past_.pop_front();
    past_.push_back(std::move(replaced));
    future_.clear();
    ++commits_;
  }

  experiment::Experiment undo(experiment::Experiment present) { return shift(past_, future_, std::move(present)); }
  experiment::Experiment redo(experiment::Experiment present) { return shift(future_, past_, std::move(present)); }

  [[nodiscard]] bool can_undo() const { return !past_.empty(); }
  [[nodiscard]] bool can_redo() const { return !future_.empty(); }
  [[nodiscard]] std::uint64_t commits() const { return commits_; }

 private:
  using Stack = std::deque<experiment::Experiment>;

  static experiment::Experiment shift(Stack& from, Stack& to, experiment::Experiment present) {
    to.push_back(std::move(present));
    experiment::Experiment next = std::move(from.back());
    from.pop_back();
    return next;
  }

  Stack past_;
  Stack future_;
  std::uint64_t commits_ = 0;
};

}  // namespace lateral::session
