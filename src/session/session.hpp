#pragma once

#include "session/actions.hpp"
#include "session/hand_in.hpp"
#include "session/preferences.hpp"
#include "session/scheduler.hpp"
#include "session/undo_history.hpp"
#include "session/work_store.hpp"

namespace lateral::session {

/// Something that the user should be told.
struct Notice {
  enum class Level { note, warning, error };
  Level level = Level::note;
  std::string text;
  bool operator==(const Notice&) const = default;
};

/// Whether the link that was opened gave the same weights as it gave its sender.
enum class Verification {
  none,     ///< The link had no check, or its runs have been edited since it was opened.
  pending,  ///< The runs have not reached the link's step yet.
  verified,
  edited,  ///< The link was changed after it was made, so its check says nothing.
  failed,
};

/// What to do on opening a link that gives no step. A person watches it play, and a script wants its result.
enum class WithoutStep { play, go_to_end };

/// Whether a page is known to have been reloaded. Its address may then be older than what the tab saved.
enum class PageLoad { unknown, reload };

/// What the address bar holds while the experiment uses the user's own data.
inline constexpr std::string_view address_placeholder = "your-data-is-not-in-this-address-so-use-Share";

/// Where a session stores the data that must survive it. Both storages must outlive the session.
struct Storages {
  Storage& device;  ///< It holds students' work and the preferences, and every tab and window shares it.
  Storage& tab;     ///< It holds the undo history and the user's data, and lasts until the tab is closed.
};

struct LinkOptions {
  bool from_start = false;  ///< The link has no step, so it plays from the start.
  bool with_preferences = false;
  bool operator==(const LinkOptions&) const = default;
};

/// The hand-in that the user is reading.
struct ReceivedHandIn {
  HandIn hand_in;
  bool is_listed = true;            ///< All its answers are shown on one page, instead of one answer beside its run.
  bool shows_students_run = false;  ///< The run on screen is the one behind the answer to the current question.
};

/// An open experiment, with everything but its drawing. Actions change the State, every change passes through commit(),
/// and the Scheduler then computes what the change made stale. The student's work and the preferences are kept apart
/// from the State, so Undo and links cannot reach them. A session needs no window, so tests can drive it.
class Session {
 public:
  /// Starts with the first lab's first preset, playing. `workers` must outlive the session.
  Session(lab::Labs labs, experiment::Workers& workers, Storages storages);

  /// Replaces the experiment and the assignment with a link's, or opens a hand-in. A link that is refused changes
  /// nothing. The next student at a shared computer starts by opening a link, so this also puts named work away.
  Expected<void> open(std::string_view link, WithoutStep without_step);

  /// Replaces the experiment, and leaves the assignment in place. Throws BadInput.
  void open_keeping_assignment(experiment::Link link, WithoutStep without_step);

  /// Does an action. If the action is refused, or was refused while it was parsed, nothing changes, and the reason is
  /// shown as a notice.
  void perform(const Expected<Action>& action, Phase phase = Phase::done);

  /// Shows a notice until it is dismissed or the runs are edited. An error is also removed by the next notice, and by
  /// any change of the state.
  void notify(Notice notice);

  /// Plays, trains, measures and makes figures for about `seconds`. Returns true while there is more to do.
  bool work(double seconds);

  /// A preset's finished figure, for the gallery. The first call starts the work, and it is null until that is done.
  std::shared_ptr<const figure::Figure> thumbnail(const lab::Lab& lab, const lab::Preset& preset) {
    return scheduler_.thumbnails().find(lab, preset);
  }

  [[nodiscard]] lab::Labs labs() const { return labs_; }
  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const experiment::Experiment& experiment() const { return state_.experiment; }
  [[nodiscard]] const Scheduler& scheduler() const { return scheduler_; }
  [[nodiscard]] const Player& player() const { return scheduler_.player(); }
  [[nodiscard]] const UndoHistory& history() const { return history_; }

  /// Whether a control adds a change at the current step, instead of moving the value that is in effect there.
  [[nodiscard]] bool changes_from_here() const { return changes_from_here_; }

  [[nodiscard]] Verification verification() const { return verification_; }
  [[nodiscard]] std::vector<Notice> notices() const;

  /// A number that grows whenever something on the screen may have changed, so that an idle screen need not be drawn.
  [[nodiscard]] std::uint64_t revision() const { return revision_ + scheduler_.revision(); }

  [[nodiscard]] const Preferences& preferences() const { return preferences_; }
  [[nodiscard]] const WorkStore& work_store() const { return work_store_; }
  [[nodiscard]] const std::optional<ReceivedHandIn>& received() const { return received_; }

  /// Call this when another tab has changed the device's storage.
  void refresh_stored_work();

  /// The link's fragment, without `#`. It has a check once the runs have reached its step. It never holds the
  /// student's work, nor data that the runs do not use.
  [[nodiscard]] std::string link(LinkOptions options = {}) const;

  /// A report on the runs at the last step that they reached, or at step 0 if they have reached none.
  [[nodiscard]] Task<experiment::Report> report() const;

  // The functions below are for a browser tab, and are defined in tab.cpp.

  /// The fragment for the address bar. Browsers record addresses on disk, so if the link would hold the user's data,
  /// this is a placeholder instead.
  [[nodiscard]] std::string address() const;

  /// How many presets, files, lesson steps and links have been opened. Only those get an entry in the browser's
  /// history, so Back skips smaller edits.
  [[nodiscard]] std::uint64_t large_moves() const { return large_moves_; }

  /// Saves everything that a reload must bring back. `address` is what the address bar now holds.
  void save_tab(std::string_view address);

  /// Starts a page: brings back what save_tab() saved, and opens `address` if it is a new one.
  Expected<void> start_tab(std::string_view address, PageLoad load = PageLoad::unknown);

  /// A short text for an entry of the browser's history. It refers to the user's data, but does not hold it.
  std::string history_entry();

  /// Goes to an entry of the browser's history. Undo can reverse the move.
  Expected<void> return_to(std::string_view history_entry);

 private:
  enum class Cause { edit, drag, open, undo_or_redo };
  struct Performer;

  /// Makes `next` the state. It must be valid. If its experiment has a step, the player goes to that step.
  void commit(State next, Cause cause);

  /// Validates an edited state and commits it. Throws BadInput, and changes nothing, if it is bad.
  void commit_edit(State next, Phase phase);

  /// Commits the state that a link gave, and starts to verify the link.
  void commit_link(State next, experiment::Link link, WithoutStep without_step);

  /// Opens a link that is not a hand-in. Throws BadInput.
  void open_experiment(std::string_view link, WithoutStep without_step);

  /// Goes to the last entry of one stack of the undo history, and adds the current state to the other.
  void move_in_history(UndoHistory::Stack& from, UndoHistory::Stack& to);

  void note_solution_if_shown();
  void compare_with_students_run();
  [[nodiscard]] State state_at_current_step() const;
  void verify_opened_link();

  lab::Labs labs_;
  Storages storages_;
  State state_;
  WorkStore work_store_;
  Preferences preferences_;
  std::optional<ReceivedHandIn> received_;
  Scheduler scheduler_;
  UndoHistory history_;
  LongValues long_values_;  ///< The values that the compact links of the undo history use.
  bool could_not_save_tab_ = false;
  std::uint64_t large_moves_ = 0;
  std::optional<experiment::Link> opened_link_;
  Verification verification_ = Verification::none;
  std::vector<Notice> notices_;
  bool changes_from_here_ = false;
  std::uint64_t revision_ = 0;
};

/// The value that a parameter's control shows: run a's at the current step, or the view's.
const Value& shown_value(const Session& session, const Parameter& parameter);

}  // namespace lateral::session
