#pragma once

#include "session/session.hpp"
#include "session/table_draft.hpp"

/// Files that a person picks or drops. A file that is refused leaves the session as it was.
namespace lateral::session {

enum class FileKind { link, lesson, picture, table };

/// Refuses a file that its name and size show to be unusable, so that it need not be read.
Expected<void> check_file(std::string_view name, double size_in_bytes);

/// Tells a file's kind from its first bytes if it can, and otherwise from its name.
Expected<FileKind> kind_of_file(std::string_view name, std::string_view bytes);

/// Trains on a picture or a table, in the first lab that accepts it. What was done to the data is shown as notices.
Expected<void> train_on(Session& session, lab::DataKind kind, const lab::Upload& upload);

/// Opens a link, a lesson or a picture, and returns null. A table is returned instead, so that the user can choose its
/// columns before train_on() is called.
Expected<std::unique_ptr<TableDraft>> open_file(Session& session, const std::string& name, std::string bytes);

}  // namespace lateral::session
