#pragma once

#include "session/action_text.hpp"

namespace lateral::session {

/// One line of the text version of the screen.
struct OutlineEntry {
  enum class Kind { heading, text, button, toggle, choice, field, figure };
  Kind kind = Kind::text;
  std::string label;
  ActionText action;  ///< What using the entry does. A choice or a field appends its new value to the argument.
  std::string value;  ///< For a toggle this is "on" or "off", and for a figure it is the figure's key.
  std::string help;
  std::vector<Choice::Option> options;
};

/// The whole screen as text, for a screen reader. It is made from the same parameters, actions and figures as the
/// canvas.
std::vector<OutlineEntry> outline(const Session& session);

/// The status that a screen reader announces. It stays the same while a run plays or a batch makes progress, so that
/// the reader is not interrupted.
std::string spoken_status(const Session& session);

}  // namespace lateral::session
