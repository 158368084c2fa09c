#include "session/preferences.hpp"

#include <array>

namespace lateral::session {

namespace view = experiment::view;

namespace {

std::string storage_key(const Parameter& preference) {
  return text::format("preference.{}", preference.key);
}

}  // namespace

void Preferences::read_from(const Settings& view) {
  if (view.has(view::theme)) colours = view.choice(view::theme);
  if (view.has(view::projector)) large_type = view.choice(view::projector);
}

void Preferences::write_to(Settings& view) const {
  view.set(view::theme, colours);
  view.set(view::projector, large_type);
}

std::span<const Parameter* const> preference_parameters() {
  static const auto parameters = std::to_array<const Parameter*>({&view::theme, &view::projector});
  return parameters;
}

Preferences load_preferences(const Storage& storage) {
  Settings view;
  for (const Parameter* parameter : preference_parameters()) {
    const Expected<Value> value = parse_value(*parameter, storage.get(storage_key(*parameter)).value_or(""));
    if (value) view.set(*parameter, *value);
  }
  Preferences preferences;
  preferences.read_from(view);
  return preferences;
}

void store_preferences(const Settings& view, Storage& storage) {
  for (const Parameter* parameter : preference_parameters()) {
    if (view.has(*parameter)) storage.set(storage_key(*parameter), write_value(view[*parameter]));
  }
}

}  // namespace lateral::session
