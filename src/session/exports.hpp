#pragma once

#include <functional>

#include "session/session.hpp"

namespace lateral::session {

/// Numbers that can be saved as a file.
struct Export {
  std::string subject;  ///< "Run a".
  std::string name;     ///< "masks.npy".
  std::string key;      ///< Unique, and the end of the file's name: "b-masks.npy".
  std::function<std::string()> bytes;
};

/// Each run's weights and error curve at the moment shown, run a's samples, and the seeds or the sweep once they are
/// all done. They hold until the session's revision grows.
std::vector<Export> exports_of(const Session& session);

/// A file's name for something taken at the moment shown: "masks-fig4-step-500-masks.svg".
std::string export_name(const Session& session, std::string_view ending);

}  // namespace lateral::session
