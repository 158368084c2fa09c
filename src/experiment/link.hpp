#pragma once

#include <cstdint>

#include "experiment/experiment.hpp"

namespace lateral::experiment {

inline constexpr int format_version = 1;

struct Check {
  std::uint32_t settings = 0;  ///< A hash of the settings and the step.
  std::uint32_t state = 0;     ///< A hash of all that every run has learned.

  /// 16 hex digits.
  [[nodiscard]] std::string text() const;
};

struct Link {
  Experiment experiment;
  std::optional<std::uint32_t> expected_state;  ///< If the link has a check, and its first half is right.
  bool edited = false;                          ///< It has a check whose first half is wrong.
  std::vector<std::string> warnings;
};

/// Reads a URL or a fragment, as people pass it on, into an experiment that can be run. Throws BadInput.
/// `addition` is link text that overrides the link's own, as attached data does.
Link read_link(std::string_view link, lab::Labs labs, std::string_view addition = {});

/// The lab that a link's preset belongs to. Throws BadInput.
const lab::Lab& lab_of(std::string_view link, lab::Labs labs);

/// The canonical fragment, without `#`: a preset and what differs from it. Given the runs' state, it has a check.
std::string write_link(const Experiment& experiment, std::optional<std::uint32_t> state = std::nullopt);

/// An edit as link text: "beta=2&b.units=4".
std::string write_edit(const Edit& edit);

Check make_check(const Experiment& experiment, std::uint32_t state);

}  // namespace lateral::experiment
