#pragma once

#include "session/work.hpp"

namespace lateral::session {

/// What a student is told before handing in, and a teacher when reading a hand-in.
inline constexpr std::string_view what_verified_proves =
    "“Verified” proves only that a run’s settings give the same weights here as they gave the sender. It does not "
    "prove "
    "who wrote an answer, or when, or whether they had seen the solution: a student can change all of those.";

/// A student's work, as its reader received it. It is never mixed with the reader's own.
struct HandIn {
  Work work;
  std::string link;  ///< The link that it was read from.
  /// The work came in a link with `answers=`. Such a link has no student's name, and holds only the run that was on
  /// screen when the link was shared.
  bool is_answers_link = false;
};

/// Writes the fragment that holds this work. It is the only function that puts a student's work into a link.
/// It refuses work that has no name or no answers, or that is too large.
Expected<std::string> write_hand_in(const Work& work);

/// "hand-in-ana-smith.lateral".
std::string hand_in_file_name(const Work& work);

/// Reads a link that write_hand_in() wrote, or one with `answers=`. Returns nothing for any other link. Throws
/// BadInput.
std::optional<HandIn> read_hand_in(std::string_view link, lab::Labs labs);

/// "Ana's hand-in", or "A student's hand-in" if it has no name.
std::string title_of(const HandIn& hand_in);

/// "Step 2: Which masks?" for a lesson's step. It is empty for a teacher's question.
std::string heading_of(const Question& question);

/// "Written before the solution was shown." and the like. It is empty if that is not known.
std::string_view describe_solution_timing(const Answer& answer);

}  // namespace lateral::session
