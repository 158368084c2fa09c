#pragma once

#include <deque>

#include "session/state.hpp"

namespace lateral::session {

/// The states before and after the current one. Each holds the step at which it was left.
class UndoHistory {
 public:
  /// Remembers the state that an edit is about to replace. All the edits of one drag share one entry, so nothing is
  /// added if a drag has already made its entry.
  void record(State replaced, bool starts_drag) {
    if (std::exchange(in_drag_, starts_drag)) return;
    if (past_.size() == max_depth) past_.pop_front();
    past_.push_back(std::move(replaced));
    future_.clear();
    ++entries_added_;
  }

  void end_drag() { in_drag_ = false; }

  /// These return the state to go to. They may be called only if can_undo() or can_redo() is true.
  State undo(State current) { return move_between(past_, future_, std::move(current)); }
  State redo(State current) { return move_between(future_, past_, std::move(current)); }

  [[nodiscard]] bool can_undo() const { return !past_.empty(); }
  [[nodiscard]] bool can_redo() const { return !future_.empty(); }

  /// How many entries have ever been added. The page adds an entry to the browser's history for each.
  [[nodiscard]] std::uint64_t entries_added() const { return entries_added_; }

 private:
  static constexpr std::size_t max_depth = 500;

  static State move_between(std::deque<State>& from, std::deque<State>& to, State current) {
    to.push_back(std::move(current));
    State next = std::move(from.back());
    from.pop_back();
    return next;
  }

  std::deque<State> past_;
  std::deque<State> future_;
  std::uint64_t entries_added_ = 0;
  bool in_drag_ = false;
};

}  // namespace lateral::session
