#pragma once

#include <span>

#include "lab/claim.hpp"
#include "lab/scene.hpp"

namespace lateral::lab {

struct Preset {
  std::string_view key;
  std::string_view title;
  std::string_view caption;   ///< What to look for.
  std::string_view settings;  ///< What differs from the defaults, as in a link: "side=10&b.lateral=off".
  bool departs = false;       ///< From the paper.
};

struct Metric {
  enum class Better { lower, higher };
  std::string_view key;
  std::string_view label;
  std::string_view help;
  Better better = Better::lower;  ///< A run that diverged or has no value ranks at the other end.
  bool share = false;             ///< Shown as a percentage.
  bool headline = false;          ///< Always in sight.
};

struct FigureKind {
  std::string_view key;
  std::string_view title;
  Task<figure::Figure> (*make)(Scene scene) = nullptr;
  bool (*applies)(const Settings& settings) = nullptr;  ///< To run a. Always, if null.
  std::vector<const Parameter*> controls;               ///< View parameters that are offered beside the figure.
  float width = 1;                                      ///< The room it deserves, relative to other figures.
};

/// How long a run is. Compared runs are shown at the same epoch.
struct Extent {
  Step steps = 0;
  Step steps_in_epoch = 1;
};

/// A user's file, with the columns that they chose if it is a table.
struct Upload {
  std::string name;
  std::string bytes;
  std::vector<std::string> context;
  std::vector<std::string> inputs;
  std::string target;
};

struct Attachment {
  std::string edit;                ///< The link edit that makes the lab train on the file: "input=picture&data=…".
  std::vector<std::string> notes;  ///< What was done to it: "2 rows with missing values were left out".
  std::string defaults;            ///< Settings that suit the data, as link text. A link's own values come first.
};

/// Everything that the rest of the program knows about a lab.
struct Lab {
  std::string_view key;
  std::string_view title;
  std::string_view paper;
  std::vector<const Parameter*> parameters;  ///< In the order of the controls; view parameters too, but not the seed.
  std::vector<Preset> presets;               ///< The first is the one that the lab opens with.
  std::vector<Metric> metrics;               ///< The first is the one that batches show unless asked for another.
  std::vector<FigureKind> figures;           ///< The first that applies also serves as a run's thumbnail.
  std::vector<Claim> claims;

  std::string_view error_label;    ///< What Model::history holds.
  std::string_view control_label;  ///< The natural control: "No lateral weights".
  std::string_view control;        ///< Its differences from run a: "lateral=off".
  std::string_view remedy;         ///< What to try when a run diverges.

  Extent (*extent)(const Settings& settings) = nullptr;

  /// Throws BadInput, naming the keys, if the settings cannot go together.
  void (*check)(const Settings& settings) = nullptr;

  /// The model at step 0.
  std::unique_ptr<Model> (*start)(const Settings& settings) = nullptr;

  /// What `rate=matched` means: a compared run's own settings, changed to take steps as large as run a's.
  /// Null if the lab has no such thing.
  Settings (*match_rate)(Settings own, const Settings& lead) = nullptr;

  /// Turns a user's file into settings that hold its data. Throws BadInput.
  Attachment (*attach)(const Upload& upload) = nullptr;

  /// A run's name in legends when it differs from another, such as "backprop". Empty to list the differences.
  std::string (*name_run)(const Settings& own, const Settings& other) = nullptr;
};

using Labs = std::span<const Lab* const>;

}  // namespace lateral::lab
