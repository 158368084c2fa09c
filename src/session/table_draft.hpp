#pragma once

#include "io/column_selection.hpp"
#include "lab/lab.hpp"

namespace lateral::session {

/// A table whose columns the user is choosing, before it is trained on.
class TableDraft {
 public:
  enum class Role { input, context, target };

  /// Starts with the columns that Lateral would choose itself, if any. Throws BadInput if the table cannot be read.
  TableDraft(std::string name, std::string bytes);
  TableDraft(const TableDraft&) = delete;
  TableDraft& operator=(const TableDraft&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const io::Table& table() const { return table_; }
  [[nodiscard]] bool has_role(int column, Role role) const;
  [[nodiscard]] bool can_have_role(int column, Role role) const;

  /// Gives a column a role, or takes it away. There is one target, and it has no other role. A column may be both an
  /// input and part of the context.
  void toggle_role(int column, Role role);

  /// Whether the target's values name classes.
  [[nodiscard]] bool classes() const { return selection_.classes; }
  void set_classes(bool classes) { selection_.classes = classes; }

  /// The file with the chosen columns. It is refused if there is no target or no input.
  [[nodiscard]] Expected<lab::Upload> upload() const;

 private:
  static constexpr int no_target = -1;

  [[nodiscard]] std::string name_of(int column) const;

  std::string name_;
  std::string bytes_;
  io::Table table_;
  io::ColumnSelection selection_{.target = no_target};
};

}  // namespace lateral::session
