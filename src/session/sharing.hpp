#pragma once

#include "experiment/experiment.hpp"

/// The forms in which an experiment is passed on.
namespace lateral::session {

/// In bytes. Chat programs cut or refuse longer messages, and a denser code cannot be read across a room.
inline constexpr std::size_t longest_in_chat = 2000;
inline constexpr std::size_t longest_in_qr_code = 1273;

/// Whether a user's table or picture is in the link.
bool holds_data(const experiment::Experiment& experiment);

/// The experiment's preset, unless it holds a user's data, to which the preset's words do not apply.
const lab::Preset& described_as(const experiment::Experiment& experiment);

/// The teacher's title, or else the one that it is described by.
std::string_view title_of(const experiment::Experiment& experiment);

/// The start of the names of its files: the teacher's title, made safe for any file system, or else a preset's key.
std::string file_stem(const experiment::Experiment& experiment);

/// HTML that shows an address inside another page.
std::string iframe_snippet(std::string_view address, std::string_view title);

/// Lateral's page, or a saved one, with this fragment in it. Throws BadInput if `page` is neither.
std::string saved_page(std::string page, std::string_view fragment);

}  // namespace lateral::session
