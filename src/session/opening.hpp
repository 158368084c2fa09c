#pragma once

#include "session/session.hpp"
#include "session/table_draft.hpp"

/// Files that a person picks or drops. Whatever here throws BadInput leaves the session as it was.
namespace lateral::session {

enum class FileKind { link, lesson, picture, table };

/// Throws BadInput if a file of this name and size is not worth reading.
void admit_file(std::string_view name, double bytes);

/// By its first bytes if they tell, and else by its name. Throws BadInput.
FileKind kind_of_file(std::string_view name, std::string_view bytes);

/// Trains on a picture, or on a table, from the start. What was done to the data becomes notes. Throws BadInput.
void attach(Session& session, FileKind kind, const lab::Upload& upload);

/// Opens a link, a lesson or a picture. A table is given back, for its columns to be chosen. Throws BadInput.
std::unique_ptr<TableDraft> open_file(Session& session, const std::string& name, std::string bytes);

}  // namespace lateral::session
