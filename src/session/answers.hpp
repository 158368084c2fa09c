#pragma once

#include "session/state.hpp"

namespace lateral::session {

/// What the student wrote for the lesson's current step, or for the teacher's question if no lesson is open.
std::string current_answer(const State& state);

/// Replaces that answer. Throws BadInput if the answers would no longer fit in a link.
void set_current_answer(State& state, std::string_view answer);

}  // namespace lateral::session
