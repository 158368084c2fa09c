#pragma once

#include "experiment/attach.hpp"
#include "session/state.hpp"

/// What is needed to pass an experiment on as a link, a file or an embedded frame.
namespace lateral::session {

/// Chat programs cut or refuse longer messages.
inline constexpr std::size_t max_chat_link_bytes = 2000;

/// A denser QR code cannot be read from across a room.
inline constexpr std::size_t max_qr_code_bytes = 1273;

/// The key, title and caption to show. They are the preset's, unless the experiment holds a user's data, which the
/// preset's words do not describe.
const lab::Preset& description_of(const experiment::Experiment& experiment);

/// The teacher's title, or else the title from description_of().
std::string_view title_of(const State& state);

/// Text made safe for the name of a file on any file system: "Week 3: a/b" gives "week-3-a-b".
std::string safe_file_stem(std::string_view words);

/// The start of the names of saved files: the teacher's title, made safe for any file system, or else the preset's key.
std::string file_stem(const State& state);

/// The HTML that shows an address inside another page.
std::string iframe_snippet(std::string_view address, std::string_view title);

/// Puts a link's fragment into a copy of Lateral's page, which may be a saved one. Throws BadInput for any other page.
std::string saved_page(std::string page, std::string_view fragment);

}  // namespace lateral::session
