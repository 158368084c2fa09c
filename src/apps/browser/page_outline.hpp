#pragma once

#include <emscripten/val.h>

#include "session/session.hpp"

/// The screen as text, in the shapes that web/core.d.ts describes.
namespace lateral::browser {

emscripten::val outline_of(const session::Session& session);

/// The tables of a figure that is on show.
emscripten::val values_of(const session::Session& session, const std::string& key);

}  // namespace lateral::browser
