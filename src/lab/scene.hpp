#pragma once

#include "figure/make.hpp"
#include "lab/model.hpp"

namespace lateral::lab {

/// What figures are made from: every run at the moment shown, a first. The models never change.
struct Scene {
  struct Run {
    int index = 0;      ///< 0, 1 and 2 are a, b and c.
    std::string label;  ///< "b: backprop". Empty if a is alone.
    Settings settings;  ///< Those in effect at this step.
    std::shared_ptr<const Model> model;

    /// Its label, or these words if it is alone.
    [[nodiscard]] std::string name_or(std::string_view alone) const {
      return label.empty() ? std::string(alone) : label;
    }

    /// Its colour for a panel's title, unless it is alone.
    [[nodiscard]] std::optional<figure::Ink> title_ink() const {
      return label.empty() ? std::nullopt : std::optional(figure::run_ink(index));
    }
  };
  std::vector<Run> runs;
  Settings view;

  /// The panels that share a scale. Those of a run that diverged would flatten the rest, so they count only if no other
  /// run has one.
  [[nodiscard]] std::vector<figure::Panel*> comparable(figure::Figure& figure) const;
};

}  // namespace lateral::lab
