#pragma once

#include "experiment/link.hpp"
#include "experiment/runs.hpp"

namespace lateral::experiment {

/// The step that one run reached, and how well it did.
struct RunResult {
  int index = 0;
  Step step = 0;
  bool diverged = false;
  lab::Metrics metrics;
  double train_seconds = 0;
  lab::History history;  ///< It is filled in only for a batch that asks for it.

  [[nodiscard]] std::string_view status() const { return diverged ? "diverged" : "ok"; }
};

struct Report {
  std::string link;  ///< The canonical link, with `#` and its check.
  std::string check;
  std::optional<bool> verified;  ///< See verify().
  std::vector<std::string> warnings;
  std::vector<RunResult> run_results;  ///< One for each run, starting with run a.
};

/// What the user is told when a link's settings are intact and its weights differ.
inline constexpr std::string_view verification_failure =
    "This link did NOT reproduce: the settings are intact, but the weights differ from the sender's. "
    "That is a bug in Lateral. Please report it, with the link.";

/// Measures every run of a scene. A value that is not finite is left empty.
Task<std::vector<lab::Metrics>> measure(lab::Scene scene);

/// Whether the runs have the weights that the link's check promises. Returns nothing if the link has no check, or if
/// the snapshot has other settings or is at another step.
std::optional<bool> verify(const Snapshot& snapshot, const Link& opened);

/// Measures and verifies a snapshot. `opened` is the link that it came from, which may have been edited since.
Task<Report> report_on(Snapshot snapshot, Link opened);

/// Trains a link to its step, or to its end if it has none, and reports on the runs.
Task<Report> run_link(Link link);

/// The object that `lateral run --json` prints and `window.lateral` gives.
std::string to_json(const Report& report);

/// "Run b diverged, and stopped at its last good step, 120.", followed by the lab's remedy.
std::string describe_divergence(const lab::Lab& lab, const lab::Scene& scene, const lab::Scene::Run& run);

}  // namespace lateral::experiment
