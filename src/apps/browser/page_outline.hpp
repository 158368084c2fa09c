#pragma once

#include <emscripten/val.h>

#include "session/session.hpp"

/// The text version of the screen, as the JavaScript objects that web/core.d.ts describes.
namespace lateral::browser {

emscripten::val outline_of(const session::Session& session);

/// The tables of values for the figure with this key. The list is empty if that figure is not shown.
emscripten::val value_tables_of(const session::Session& session, const std::string& key);

}  // namespace lateral::browser
