#pragma once

#include "experiment/experiment.hpp"
#include "session/latest_result.hpp"

namespace lateral::session {

/// A figure on the screen, with what is shown around it.
struct FigureCard {
  std::string key;
  std::string title;
  float width = 1;
  std::vector<const Parameter*> controls;        ///< The view parameters whose controls are shown with the figure.
  std::shared_ptr<const figure::Figure> figure;  ///< It stays until a newer one is ready, and is null before the first.
  bool working = false;                          ///< A newer figure is being made.
};

/// Two counters that tell the board when a figure is stale.
struct FigureVersion {
  std::uint64_t data = 0;     ///< When this changes, the figure is remade once any unfinished work on it has ended.
  std::uint64_t subject = 0;  ///< When this changes, unfinished work is of no use any more, and is cancelled.
};

struct FigureRequest {
  FigureCard card;
  std::function<Task<figure::Figure>()> make;  ///< It is null while there is nothing to make the figure from.
  FigureVersion version;
};

/// The figures on the screen. It remakes each of them, in slices, when its version changes.
class FigureBoard {
 public:
  /// Sets which figures are shown. A figure that was shown already is kept until it has been remade.
  void show(std::vector<FigureRequest> requests);

  /// Gives one slice to the next unfinished figure. Returns true if that figure has changed.
  bool work();

  [[nodiscard]] int unfinished_count() const;
  [[nodiscard]] const std::vector<FigureCard>& cards() const { return cards_; }

 private:
  struct Job {
    LatestResult<figure::Figure> figure;
    std::optional<FigureVersion> version;
  };

  std::vector<FigureCard> cards_;
  std::vector<Job> jobs_;  ///< There is one for each card.
  std::size_t last_served_ = 0;
};

/// The lab's figures that can be drawn when run a has these settings.
std::vector<const lab::FigureKind*> applicable_figures(const lab::Lab& lab, const Settings& settings);

/// The applicable figures that the view asks for, or the first applicable figure if it asks for none of them.
std::vector<const lab::FigureKind*> figures_in_view(const experiment::Experiment& experiment, const Settings& settings);

}  // namespace lateral::session
