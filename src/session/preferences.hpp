#pragma once

#include "experiment/view.hpp"
#include "session/storage.hpp"
#include "settings/settings.hpp"

namespace lateral::session {

/// How the viewer likes the screen to look. Undo never changes it, and a link holds it only if the user asks.
struct Preferences {
  experiment::view::ColourScheme colours = experiment::view::ColourScheme::light;
  bool large_type = false;

  bool operator==(const Preferences&) const = default;

  /// Copies the preferences that are set in `view`, and leaves the others as they are.
  void read_from(const Settings& view);
  void write_to(Settings& view) const;
};

/// The view parameters that hold the preferences in a link.
std::span<const Parameter* const> preference_parameters();

Preferences load_preferences(const Storage& storage);

/// Stores the preferences that are set in `view`, and leaves the others as they are.
void store_preferences(const Settings& view, Storage& storage);

}  // namespace lateral::session
