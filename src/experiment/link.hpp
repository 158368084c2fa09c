#pragma once

#include <cstdint>

#include "experiment/experiment.hpp"
#include "experiment/link_text.hpp"

namespace lateral::experiment {

inline constexpr int format_version = 1;

/// The key of the one field that a hand-in's link has besides `v`.
inline constexpr std::string_view hand_in_key = "hand-in";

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

  /// The value of `answers=`, in which earlier releases handed in a student's work. It is kept out of the experiment,
  /// so that no link that is written from the experiment can hold it.
  std::string answers;
};

/// Reads a URL or a fragment into an experiment that can be run. Throws BadInput.
/// `addition` is link text that overrides the link's own.
Link read_link(std::string_view link, lab::Labs labs, std::string_view addition = {});

/// Removes `v=` from a link's fields. Throws BadInput if it is not a version that this Lateral reads.
void take_version(std::vector<Field>& fields);

/// Removes `answers=` from a link's fields, and returns its value. Throws BadInput.
std::string take_answers(std::vector<Field>& fields);

/// The lab that a link's preset belongs to. Throws BadInput.
const lab::Lab& lab_of(std::string_view link, lab::Labs labs);

/// Writes the canonical fragment, without `#`: a preset and what differs from it. If `state`, the hash of what the runs
/// have learned, is given, the fragment includes a check.
std::string write_link(const Experiment& experiment, std::optional<std::uint32_t> state = std::nullopt);

/// Writes an edit as link text: "beta=2&b.units=4".
std::string write_edit(const Edit& edit);

Check make_check(const Experiment& experiment, std::uint32_t state);

}  // namespace lateral::experiment
