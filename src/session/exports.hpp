#pragma once

#include <functional>

#include "session/session.hpp"

namespace lateral::session {

/// Numbers that can be saved as a file.
struct Export {
  std::string subject;  ///< The heading to list it under: "This run", "Run b: backprop" or "Many runs".
  std::string name;     ///< The name to show: "masks.npy".
  std::string key;      ///< It is unique among the exports, and ends the file's name: "b-masks.npy".
  std::function<std::string()> bytes;
};

/// What can be exported at the current step: each run's weights and error curve, run a's samples, and the results of
/// the seeds or the sweep once all have finished. The list is valid until the session's revision changes.
std::vector<Export> exports_of(const Session& session);

/// The name of a file that is exported at the current step: "masks-fig4-step-500-masks.svg".
std::string export_name(const Session& session, std::string_view ending);

}  // namespace lateral::session
