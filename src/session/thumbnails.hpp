#pragma once

#include <deque>

#include "experiment/experiment.hpp"

namespace lateral::session {

/// Trains run a alone, and makes the lab's first applicable figure of it.
Task<figure::Figure> thumbnail_of(experiment::Experiment experiment);

/// The presets' thumbnails. They are made in the order in which they are first asked for.
class Thumbnails {
 public:
  /// Returns null until the thumbnail has been made.
  std::shared_ptr<const figure::Figure> find(const lab::Lab& lab, const lab::Preset& preset);

  /// Works for one slice. Returns true if that finished a thumbnail.
  bool work();
  [[nodiscard]] bool busy() const { return !queue_.empty(); }

 private:
  std::map<const lab::Preset*, std::shared_ptr<const figure::Figure>> figures_;
  std::deque<std::pair<const lab::Preset*, Task<figure::Figure>>> queue_;
};

}  // namespace lateral::session
