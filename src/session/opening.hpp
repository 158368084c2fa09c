#pragma once

#include "io/table_choice.hpp"
#include "session/session.hpp"

/// Files that a person picks or drops. Whatever here throws BadInput leaves the session as it was.
namespace lateral::session {

enum class FileKind { link, lesson, picture, table };

/// Throws BadInput if a file of this name and size is not worth reading.
void admit_file(std::string_view name, double bytes);

/// By its first bytes if they tell, and else by its name. Throws BadInput.
FileKind kind_of_file(std::string_view name, std::string_view bytes);

/// Trains on a picture, or on a table, from the start. What was done to the data becomes notes. Throws BadInput.
void attach(Session& session, FileKind kind, const lab::Upload& upload);

/// A table whose columns are being chosen.
class TableDraft {
 public:
  enum class Role { input, context, target };

  /// Starts with the usual choice, if the table has one. Throws BadInput if it cannot be read.
  TableDraft(std::string name, std::string bytes);
  TableDraft(const TableDraft&) = delete;
  TableDraft& operator=(const TableDraft&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const io::Table& table() const { return table_; }
  [[nodiscard]] bool has(int column, Role role) const;
  [[nodiscard]] bool suits(int column, Role role) const;

  /// There is one target, which has no other role. A column may be both an input and part of the context.
  void flip(int column, Role role);

  /// Whether the target's values name classes.
  [[nodiscard]] bool classes() const { return choice_.classes; }
  void set_classes(bool classes) { choice_.classes = classes; }

  /// Throws BadInput if there is no target or no input.
  [[nodiscard]] lab::Upload upload() const;

 private:
  static constexpr int no_target = -1;

  [[nodiscard]] std::string name_of(int column) const;

  std::string name_;
  std::string bytes_;
  io::Table table_;
  io::Choice choice_{.target = no_target};
};

/// Opens a link, a lesson or a picture. A table is given back, for its columns to be chosen. Throws BadInput.
std::unique_ptr<TableDraft> open_file(Session& session, const std::string& name, std::string bytes);

}  // namespace lateral::session
