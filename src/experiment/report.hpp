#pragma once

#include "experiment/link.hpp"
#include "experiment/runs.hpp"

namespace lateral::experiment {

/// Where one run got to.
struct Outcome {
  int index = 0;
  Step step = 0;
  bool diverged = false;
  lab::Metrics metrics;
  double train_seconds = 0;
  lab::History history;  ///< Only where a batch asks for it.

  [[nodiscard]] std::string_view status() const { return diverged ? "diverged" : "ok"; }
};

struct Report {
  std::string link;  ///< Canonical, with `#` and its check.
  std::string check;
  std::optional<bool> verified;
  std::vector<std::string> warnings;
  std::vector<Outcome> outcomes;  ///< Run a's first.
};

/// What the user is told when a link's settings are intact and its weights differ.
inline constexpr std::string_view verification_failure =
    "This link did NOT reproduce: the settings are intact, but the weights differ from the sender's. "
    "That is a bug in Lateral. Please report it, with the link.";

/// Each run's metrics.
Task<std::vector<lab::Metrics>> measure(lab::Scene scene);

/// Whether the runs are those that the link's check promises. None if it has no check, or is to other settings or
/// another step.
std::optional<bool> verify(const Snapshot& snapshot, const Link& opened);

/// Measures runs that came from the link `opened`, though they may have been edited since.
Task<Report> report_on(Snapshot snapshot, Link opened);

/// Trains a link to its step, or its end, and reports.
Task<Report> run_link(Link link);

/// The object that `lateral run --json` prints and `window.lateral` gives.
std::string to_json(const Report& report);

/// "Run b diverged after 120 updates…", with the lab's remedy.
std::string describe_divergence(const lab::Lab& lab, const lab::Scene& scene, const lab::Scene::Run& run);

}  // namespace lateral::experiment
