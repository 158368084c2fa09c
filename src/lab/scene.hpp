#pragma once

#include "figure/make.hpp"
#include "lab/model.hpp"

namespace lateral::lab {

/// What a figure is made from: every run at the step that is shown, starting with run a. The models are copies that
/// never change.
struct Scene {
  struct Run {
    int index = 0;      ///< 0, 1 and 2 are a, b and c.
    std::string label;  ///< "b: backprop". It is empty if run a is the only run.
    Settings settings;  ///< The settings in effect at this step.
    std::shared_ptr<const Model> model;

    /// The run's label, or `alone` if it is the only run.
    [[nodiscard]] std::string name_or(std::string_view alone) const {
      return label.empty() ? std::string(alone) : label;
    }

    /// The colour for the title of the run's panel, or nothing if it is the only run.
    [[nodiscard]] std::optional<figure::ThemeColour> title_colour() const {
      return label.empty() ? std::nullopt : std::optional(figure::run_colour(index));
    }
  };
  std::vector<Run> runs;
  Settings view;

  /// The panels that should decide a shared scale. The huge values of a run that diverged would flatten the other runs,
  /// so its panels are left out, unless there are no others.
  [[nodiscard]] std::vector<figure::Panel*> panels_for_shared_scale(figure::Figure& figure) const;
};

}  // namespace lateral::lab
