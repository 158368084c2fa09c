#pragma once

#include <deque>

#include "session/state.hpp"

namespace lateral::session {

/// The states before and after the current one. Each holds the step at which it was left.
class UndoHistory {
 public:
  /// A state becomes a compact link when the tab is saved, and is read back only when the user returns to it.
  using Entry = std::variant<State, std::string>;
  using Stack = std::deque<Entry>;

  UndoHistory() = default;
  UndoHistory(Stack past, Stack future) : past_(std::move(past)), future_(std::move(future)) {}

  /// Remembers the state that an edit is about to replace. All the edits of one drag share one entry, so nothing is
  /// added if a drag has already made its entry.
  void record(State replaced, bool is_part_of_drag) {
    if (std::exchange(in_drag_, is_part_of_drag)) return;
    if (past_.size() == max_depth) past_.pop_front();
    past_.emplace_back(std::move(replaced));
    future_.clear();
  }

  void end_drag() { in_drag_ = false; }

  [[nodiscard]] bool can_undo() const { return !past_.empty(); }
  [[nodiscard]] bool can_redo() const { return !future_.empty(); }

  /// In both stacks, the entry that is nearest to the current state is at the back.
  [[nodiscard]] Stack& past() { return past_; }
  [[nodiscard]] Stack& future() { return future_; }

 private:
  static constexpr std::size_t max_depth = 500;

  Stack past_;
  Stack future_;
  bool in_drag_ = false;
};

}  // namespace lateral::session
