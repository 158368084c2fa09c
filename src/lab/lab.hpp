#pragma once

#include <span>

#include "lab/claim.hpp"
#include "lab/scene.hpp"
#include "lab/user_data.hpp"

namespace lateral::lab {

struct Preset {
  std::string_view key;
  std::string_view title;
  std::string_view caption;         ///< What to look for in the figures.
  std::string_view settings;        ///< What differs from the defaults, as link text: "side=10&b.lateral=off".
  bool departs_from_paper = false;  ///< The preset departs from the paper.
};

struct Metric {
  enum class Better { lower, higher };
  std::string_view key;
  std::string_view label;
  std::string_view help;
  Better better = Better::lower;  ///< Which way is better. A run that diverged or has no value ranks worst.
  bool is_fraction = false;       ///< The value is a fraction, and is shown as a percentage.
  bool headline = false;          ///< The value is always on the screen.
};

/// A figure that a lab can draw.
struct FigureKind {
  std::string_view key;
  std::string_view title;
  Task<figure::Figure> (*make)(Scene scene) = nullptr;
  /// Whether the figure can be drawn when run a has these settings. If this is null, it always can.
  bool (*applies)(const Settings& settings) = nullptr;
  std::vector<const Parameter*> controls;  ///< View parameters whose controls are shown with the figure.
  float width = 1;                         ///< How much width it should get, relative to other figures.
};

/// The length of a run and of its epochs. Compared runs may have epochs of different lengths, and are shown at the same
/// epoch.
struct RunLength {
  Step steps = 0;
  Step steps_per_epoch = 1;
};

/// The run that a lab's results are best compared with.
struct ControlRun {
  std::string_view label;  ///< "No lateral weights".
  Edit differences;        ///< How it differs from run a.
};

/// The value of a compared run's rate that means "take steps as large as run a's".
inline constexpr std::string_view matched = "matched";

/// How a lab works out a matched rate.
struct RateMatching {
  const Parameter* rate = nullptr;  ///< The parameter that may have the value `matched`.
  /// Returns a compared run's settings, changed so that its steps are as large as run a's.
  Settings (*match)(Settings compared, const Settings& run_a) = nullptr;
};

/// Everything that the rest of the program knows about a lab.
struct Lab {
  std::string_view key;
  std::string_view title;
  std::string_view paper;
  std::vector<const Parameter*> parameters;  ///< In the order of the controls, with view parameters but not the seed.
  std::vector<Preset> presets;               ///< The lab opens with the first.
  std::vector<Metric> metrics;               ///< Seeds and sweeps show the first, unless the user chooses another.
  std::vector<FigureKind> figures;           ///< The first that applies is also a run's thumbnail.
  std::vector<Claim> claims;

  std::string_view error_label;  ///< The name of the error in Model::history.
  ControlRun control;
  std::string_view remedy;  ///< What to try when a run diverges.

  RunLength (*run_length)(const Settings& settings) = nullptr;

  /// Throws BadInput, naming the keys, if the settings cannot go together. It may be null.
  void (*check)(const Settings& settings) = nullptr;

  /// Makes the model at step 0.
  std::unique_ptr<Model> (*start)(const Settings& settings) = nullptr;

  std::optional<RateMatching> rate_matching;
  std::optional<UserData> user_data;

  /// A run's name in a legend beside another run, such as "backprop". If this is null or returns nothing, the legend
  /// lists the settings that differ.
  std::string (*name_run)(const Settings& own, const Settings& other) = nullptr;
};

using Labs = std::span<const Lab* const>;

}  // namespace lateral::lab
