#pragma once

#include "experiment/experiment.hpp"
#include "session/latest.hpp"

namespace lateral::session {

/// A figure that is on show.
struct Exhibit {
  std::string key;
  std::string title;
  float width = 1;
  std::vector<const Parameter*> controls;        ///< View parameters to offer beside it.
  std::shared_ptr<const figure::Figure> figure;  ///< The latest, kept until the next is ready. Null before the first.
  bool working = false;
};

/// The figures on show, each remade in slices when what it shows has changed.
class Board {
 public:
  struct Source {
    Exhibit exhibit;
    std::function<Task<figure::Figure>()> make;
    std::uint64_t version = 0;  ///< The figure is remade when this changes…
    std::uint64_t subject = 0;  ///< …and unfinished work is given up when this does.
  };

  void show(std::vector<Source> sources);

  /// One slice for the next figure that needs one. True if that changed the figure.
  bool work();

  [[nodiscard]] int busy() const;
  [[nodiscard]] const std::vector<Exhibit>& exhibits() const { return exhibits_; }

 private:
  struct Easel {
    Latest<figure::Figure> figure;
    std::optional<std::uint64_t> version;
    std::uint64_t subject = 0;
  };

  std::vector<Exhibit> exhibits_;
  std::vector<Easel> easels_;
  std::size_t turn_ = 0;
};

/// The lab's figures that can be made of a run with these settings.
std::vector<const lab::FigureKind*> figures_for(const lab::Lab& lab, const Settings& settings);

/// Those of them that the view asks for, or else the first.
std::vector<const lab::FigureKind*> figures_shown(const experiment::Experiment& experiment, const Settings& settings);

}  // namespace lateral::session
