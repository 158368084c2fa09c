#pragma once

#include "io/table_choice.hpp"
#include "lab/lab.hpp"

namespace lateral::session {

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

}  // namespace lateral::session
