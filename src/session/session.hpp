#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "experiment/view.hpp"
#include "session/batches.hpp"
#include "session/teaching.hpp"

namespace lateral::session {

/// Something that the user should be told.
struct Notice {
  enum class Level { note, warning, error };
  Level level = Level::note;
  std::string text;
  bool operator==(const Notice&) const = default;
};

/// Whether the link that was opened came back as its sender saw it.
enum class Verification { none, pending, verified, edited, failed };

/// A drag is one entry in the undo history: its edits are `dragging` until the last.
enum class Phase { done, dragging };

/// A figure that could be on show.
struct Offer {
  std::string key;
  std::string title;
  bool shown = false;
};

/// One of the compared runs at the moment shown.
struct RunSummary {
  int index = 0;
  std::string label;                     ///< "b: backprop"; empty if a is alone.
  std::vector<std::string> differences;  ///< From run a, in words.
  std::vector<std::string> remarks;
  lab::Metrics metrics;  ///< The latest that were measured; they trail while playing.
  bool diverged = false;
};

/// A mid-run change, for the timeline.
struct Marker {
  Step step = 0;
  std::string text;     ///< "Learning rate → 0.01".
  std::string removal;  ///< The argument of the action "remove" that takes it away.
};

struct State;

/// Everything about an open experiment that is not drawing: edits and undo, playing and seeking, figures and batches.
/// It works only inside work(), in slices, and knows no window.
class Session {
 public:
  /// Starts with the first lab's first preset, playing. `workers` must outlive the session.
  Session(lab::Labs labs, experiment::Workers& workers);
  ~Session();

  /// What a link without a step does: a person sees it play, a script gets its end.
  enum class Opening { play, at_end };

  /// Opens a link, as one entry in the undo history. Throws BadInput and changes nothing if it is bad.
  void open(std::string_view link, Opening opening);

  /// Does one of the named actions in actions.hpp, such as act("edit", "beta=2"). A bad argument changes nothing and
  /// becomes a notice.
  void act(std::string_view action, std::string_view argument = {}, Phase phase = Phase::done);

  /// Tells the user something, until it is dismissed or the runs are edited.
  void notify(Notice notice);

  /// Plays, trains, measures and makes figures for about `seconds`. True while there is more to do.
  bool work(double seconds);

  /// Grows whenever something shown has changed, so an idle screen need not be drawn.
  [[nodiscard]] std::uint64_t revision() const;

  [[nodiscard]] lab::Labs labs() const;
  [[nodiscard]] const experiment::Experiment& experiment() const;
  [[nodiscard]] const Settings& settings() const;  ///< What the controls show: run a's, at the step asked for.
  [[nodiscard]] const Settings& view() const;

  [[nodiscard]] Step step() const;        ///< The step asked for.
  [[nodiscard]] Step shown_step() const;  ///< The step that the figures show; it trails during a long seek.
  [[nodiscard]] lab::RunLength run_length() const;
  [[nodiscard]] bool playing() const;
  [[nodiscard]] bool arrived() const;  ///< The runs are at the step asked for.
  [[nodiscard]] bool drawing() const;  ///< Figures or batches are still to be made.
  [[nodiscard]] bool working() const;  ///< Those, or metrics.
  [[nodiscard]] bool changing_from_here() const;
  [[nodiscard]] bool can_undo() const;
  [[nodiscard]] bool can_redo() const;

  /// How many entries the undo history has gained in all. The page adds a browser history entry for each.
  [[nodiscard]] std::uint64_t commits() const;

  [[nodiscard]] const std::vector<Exhibit>& exhibits() const;
  [[nodiscard]] std::vector<Offer> offers() const;
  [[nodiscard]] const std::vector<RunSummary>& runs() const;
  [[nodiscard]] std::vector<Marker> markers() const;
  [[nodiscard]] std::vector<Notice> notices() const;
  [[nodiscard]] Verification verification() const;
  [[nodiscard]] Progress batch_progress() const;  ///< Or that of a long seek, in steps.

  /// The lab's claims, with verdicts as far as they are known. Empty unless the view has `claims=on`.
  [[nodiscard]] const std::vector<experiment::Trial>& trials() const;

  /// The lesson that is open, if any, and where in it the student is.
  [[nodiscard]] const Place& place() const;

  /// The sweep on show, or else the seeds, with the results so far. Null if neither.
  [[nodiscard]] const Survey* survey() const;

  /// A preset's finished picture for the gallery. Asking starts the work; null until it is done.
  std::shared_ptr<const figure::Figure> thumbnail(const lab::Preset& preset);

  /// The fragment, without `#`, for the present moment. It has a check once the runs have arrived.
  [[nodiscard]] std::string link() const;

  /// The fragment that plays from the start.
  [[nodiscard]] std::string link_from_start() const;

  /// The runs as they are shown, and the report on them when they last arrived, or at the start if they never have.
  [[nodiscard]] lab::Scene scene() const;
  [[nodiscard]] Task<experiment::Report> report() const;

 private:
  std::unique_ptr<State> state_;
};

}  // namespace lateral::session
