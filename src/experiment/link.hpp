#pragma once

#include <cstdint>

#include "experiment/experiment.hpp"

namespace lateral::experiment {

inline constexpr int format_version = 1;

/// What a link carries so that its receiver can tell whether the runs came out the same.
struct Check {
  std::uint32_t settings = 0;  ///< A hash of the settings and the step.
  std::uint32_t state = 0;     ///< A hash of everything that the runs have learned.

  /// Both hashes, as 16 hex digits.
  [[nodiscard]] std::string text() const;
};

/// A link that has been read.
struct Link {
  Experiment experiment;
  std::optional<std::uint32_t> expected_state;  ///< Present if the link has a check that agrees with its settings.
  bool edited = false;                          ///< The link has a check that does not agree with its settings.
  std::vector<std::string> warnings;
};

/// Reads a URL or a fragment into an experiment that can be run. Throws BadInput.
/// `addition` is link text that overrides the link's own.
Link read_link(std::string_view link, lab::Labs labs, std::string_view addition = {});

/// The lab that a link's preset belongs to. Throws BadInput.
const lab::Lab& lab_of(std::string_view link, lab::Labs labs);

/// Writes the canonical fragment, without `#`: a preset and what differs from it. Given the hash of the runs' state,
/// the fragment has a check.
std::string write_link(const Experiment& experiment, std::optional<std::uint32_t> state = std::nullopt);

/// Writes an edit as link text: "beta=2&b.units=4".
std::string write_edit(const Edit& edit);

Check make_check(const Experiment& experiment, std::uint32_t state);

}  // namespace lateral::experiment
