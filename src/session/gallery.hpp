#pragma once

#include <deque>

#include "experiment/experiment.hpp"

namespace lateral::session {

/// Trains run a alone, and gives the lab's first figure of it.
Task<figure::Figure> picture_of(experiment::Experiment experiment);

/// The presets' finished pictures, made in the order in which they are asked for.
class Gallery {
 public:
  /// Null until it is done.
  std::shared_ptr<const figure::Figure> thumbnail(lab::Labs labs, const lab::Preset& preset);

  /// One slice. True if it finished a picture.
  bool work();
  [[nodiscard]] bool busy() const { return !queue_.empty(); }

 private:
  std::map<const lab::Preset*, std::shared_ptr<const figure::Figure>> pictures_;
  std::deque<std::pair<const lab::Preset*, Task<figure::Figure>>> queue_;
};

}  // namespace lateral::session
