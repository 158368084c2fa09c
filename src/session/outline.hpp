#pragma once

#include "session/session.hpp"

namespace lateral::session {

/// One line of the screen as text.
struct Entry {
  enum class Kind { heading, text, button, toggle, choice, field, figure };
  Kind kind = Kind::text;
  std::string label;
  std::string action;    ///< What using it does…
  std::string argument;  ///< …with this argument, to which a choice or a field adds its value.
  std::string value;     ///< A toggle's is "on" or "off".
  std::string help;
  std::vector<Choice::Option> options;
};

/// The whole screen for a screen reader, from the same parameters, actions and figures as the canvas.
std::vector<Entry> outline(const Session& session);

/// What is worth saying aloud. It does not change while a run plays or a batch makes progress.
std::string spoken_status(const Session& session);

}  // namespace lateral::session
