#pragma once

#include "session/session.hpp"

/// Actions as text, for scripts and for what people type.
namespace lateral::session {

/// An action as a script calls it: `lateral.act(name, argument)`.
struct ActionText {
  std::string_view name;
  std::string argument;
};

/// Reads a script's call. The session is needed because what may be set or sought depends on the open experiment.
Expected<Action> parse_action(const Session& session, std::string_view name, std::string_view argument);

ActionText write_action(const Action& action);

/// Reads a value that a person typed into a parameter's field.
Expected<Action> parse_typed_value(const Parameter& parameter, std::string_view typed);

/// Reads a step that a person typed, which must lie within the run.
Expected<Action> parse_typed_step(lab::RunLength length, std::string_view typed);

}  // namespace lateral::session
