#pragma once

#include <span>
#include <variant>

#include "lab/lab.hpp"

namespace lateral::session {

/// An action that takes no argument.
enum class Command {
  play_or_pause,
  pause,
  step_forward,
  step_back,
  go_to_start,
  go_to_end,
  next_seed,
  undo,
  redo,
  toggle_change_from_here,
  pin_run,
  add_control_run,
  lesson_next,
  lesson_back,
  close_lesson,
  stop_work,
  resume_batches,
  hand_in,
  list_stored_work,
  start_new_work,
  list_received_answers,
  hide_received_answers,
  close_received_hand_in,
  dismiss_notices,
};

struct CommandInfo {
  Command command;
  std::string_view name;  ///< Scripts call the command by this name, and the control for it has this name too.
  std::string_view label;
  std::string_view shortcut;  ///< "Space", "Right", "R" or "Ctrl+Shift+Z". It is empty if there is none.
};

std::span<const CommandInfo> all_commands();
const CommandInfo& info_of(Command command);

/// The actions that take arguments. Each `name` is the one that scripts call it by.
namespace action {

/// Pauses, and goes to a step of run a.
struct Seek {
  static constexpr std::string_view name = "seek";
  Step step = 0;
  bool operator==(const Seek&) const = default;
};

/// Moves a control. For a parameter that may change mid-run, this sets the value in effect at the current step.
struct Set {
  static constexpr std::string_view name = "set";
  Setting setting;
  bool operator==(const Set&) const = default;
};

/// Sets values at exactly their addresses, as a click on a figure does.
struct ApplyEdit {
  static constexpr std::string_view name = "edit";
  Edit edit;
  bool operator==(const ApplyEdit&) const = default;
};

/// Follows a link in a lesson or a claim. A whole link is opened, and other link text edits the experiment.
struct FollowLink {
  static constexpr std::string_view name = "edit";
  std::string link_text;
  bool operator==(const FollowLink&) const = default;
};

struct OpenPreset {
  static constexpr std::string_view name = "preset";
  const lab::Lab* lab = nullptr;
  const lab::Preset* preset = nullptr;
  bool operator==(const OpenPreset&) const = default;
};

/// Opens the lab's first preset, unless that lab is open already.
struct OpenLab {
  static constexpr std::string_view name = "lab";
  const lab::Lab* lab = nullptr;
  bool operator==(const OpenLab&) const = default;
};

struct RemoveRun {
  static constexpr std::string_view name = "remove";
  int run = 1;
  bool operator==(const RemoveRun&) const = default;
};

/// Removes one value, such as a mid-run change.
struct RemoveValue {
  static constexpr std::string_view name = "remove";
  Address address;
  bool operator==(const RemoveValue&) const = default;
};

/// Shows one of the lab's figures, or hides it if it is shown.
struct ToggleFigure {
  static constexpr std::string_view name = "figure";
  std::string key;
  bool operator==(const ToggleFigure&) const = default;
};

struct OpenLesson {
  static constexpr std::string_view name = "lesson";
  std::string key;
  bool operator==(const OpenLesson&) const = default;
};

struct OpenOwnLesson {
  static constexpr std::string_view name = "own-lesson";
  std::string markdown;
  bool operator==(const OpenOwnLesson&) const = default;
};

struct WriteAnswer {
  static constexpr std::string_view name = "answer";
  std::string text;
  bool operator==(const WriteAnswer&) const = default;
};

struct SetStudentName {
  static constexpr std::string_view name = "name";
  std::string text;
  bool operator==(const SetStudentName&) const = default;
};

/// Goes on with work that is stored on the device.
struct ContinueWork {
  static constexpr std::string_view name = "continue-work";
  std::string id;
  bool operator==(const ContinueWork&) const = default;
};

/// Deletes work from the device. Undo cannot bring it back, so the screen asks first.
struct RemoveWork {
  static constexpr std::string_view name = "remove-work";
  std::string id;
  bool operator==(const RemoveWork&) const = default;
};

/// Opens the run behind one answer of the hand-in that is being read.
struct OpenReceivedRun {
  static constexpr std::string_view name = "open-run";
  int answer = 0;  ///< The first answer is 0.
  bool operator==(const OpenReceivedRun&) const = default;
};

}  // namespace action

/// Something that a user can do, whether with the pointer, the keyboard, a screen reader or a script.
using Action = std::variant<Command, action::Seek, action::Set, action::ApplyEdit, action::FollowLink,
                            action::OpenPreset, action::OpenLab, action::RemoveRun, action::RemoveValue,
                            action::ToggleFigure, action::OpenLesson, action::OpenOwnLesson, action::WriteAnswer,
                            action::SetStudentName, action::ContinueWork, action::RemoveWork, action::OpenReceivedRun>;

/// Every action of a drag but the last is `dragging`. The whole drag is one entry in the undo history.
enum class Phase { done, dragging };

}  // namespace lateral::session
