#include "session/actions.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace lateral::session {

namespace {

constexpr std::array commands{
    CommandInfo{Command::play_or_pause, "play", "Play or pause", "Space"},
    CommandInfo{Command::pause, "pause", "Pause", ""},
    CommandInfo{Command::step_forward, "step", "One update on", "Right"},
    CommandInfo{Command::step_back, "back", "One update back", "Left"},
    CommandInfo{Command::go_to_start, "restart", "Go to the start", "R"},
    CommandInfo{Command::go_to_end, "end", "Go to the end", "E"},
    CommandInfo{Command::next_seed, "new-seed", "Next seed", "N"},
    CommandInfo{Command::undo, "undo", "Undo", "Ctrl+Z"},
    CommandInfo{Command::redo, "redo", "Redo", "Ctrl+Shift+Z"},
    CommandInfo{Command::toggle_change_from_here, "from-here", "Change from here", "H"},
    CommandInfo{Command::pin_run, "pin", "Pin this run to compare with", "P"},
    CommandInfo{Command::add_control_run, "control", "Add the control run", "C"},
    CommandInfo{Command::lesson_next, "lesson-next", "Go on in the lesson", "]"},
    CommandInfo{Command::lesson_back, "lesson-back", "Go back in the lesson", "["},
    CommandInfo{Command::close_lesson, "lesson-close", "Close the lesson", ""},
    CommandInfo{Command::stop_work, "stop", "Stop the work under way", ""},
    CommandInfo{Command::resume_batches, "resume", "Go on with the batch", ""},
    CommandInfo{Command::hand_in, "hand-in", "Hand in", ""},
    CommandInfo{Command::list_stored_work, "stored-work", "Work on this device", ""},
    CommandInfo{Command::start_new_work, "new-work", "Start afresh", ""},
    CommandInfo{Command::list_received_answers, "all-answers", "All answers", ""},
    CommandInfo{Command::hide_received_answers, "hide-answers", "Hide the answers", ""},
    CommandInfo{Command::close_received_hand_in, "close-hand-in", "Close the hand-in", ""},
    CommandInfo{Command::dismiss_notices, "dismiss", "Dismiss the notices", ""},
};

constexpr bool lists_every_command() {
  for (int number = 0; number <= std::to_underlying(Command::dismiss_notices); ++number) {
    if (std::ranges::count(commands, static_cast<Command>(number), &CommandInfo::command) != 1) return false;
  }
  return true;
}
static_assert(lists_every_command());

}  // namespace

std::span<const CommandInfo> all_commands() {
  return commands;
}

const CommandInfo& info_of(Command command) {
  return *std::ranges::find(commands, command, &CommandInfo::command);
}

}  // namespace lateral::session
