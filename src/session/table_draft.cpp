#include "session/table_draft.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace lateral::session {

TableDraft::TableDraft(std::string name, std::string bytes)
    : name_(std::move(name)), bytes_(std::move(bytes)), table_(bytes_) {
  // If Lateral finds no columns to use, the user may still find some.
  if (auto chosen = attempt([&] { return io::choose_columns(table_); })) choice_ = *std::move(chosen);
}

bool TableDraft::has_role(int column, Role role) const {
  if (role == Role::target) return choice_.target == column;
  return std::ranges::contains(role == Role::input ? choice_.inputs : choice_.context, column);
}

bool TableDraft::can_have_role(int column, Role role) const {
  const io::Table::Kind kind = table_.columns()[column].kind;
  return kind == io::Table::Kind::numbers || (role == Role::target && kind == io::Table::Kind::text);
}

void TableDraft::toggle_role(int column, Role role) {
  if (role == Role::target) {
    choice_.target = column;
    choice_.classes = table_.columns()[column].kind != io::Table::Kind::numbers;
    std::erase(choice_.inputs, column);
    std::erase(choice_.context, column);
    return;
  }
  std::vector<int>& columns = role == Role::input ? choice_.inputs : choice_.context;
  if (std::erase(columns, column) == 0) columns.insert(std::ranges::lower_bound(columns, column), column);
  if (choice_.target == column) choice_.target = no_target;
}

/// A column is named by its heading, or by its number if another column has the same heading.
std::string TableDraft::name_of(int column) const {
  const std::string& own = table_.columns()[column].name;
  return std::ranges::count(table_.columns(), own, &io::Table::Column::name) == 1 ? own : std::to_string(column + 1);
}

Expected<lab::Upload> TableDraft::upload() const {
  if (choice_.target == no_target) return refuse("Choose the target: the column to predict.");
  if (choice_.inputs.empty()) return refuse("Choose at least one input.");
  lab::Upload upload{name_, bytes_};
  for (const int column : choice_.context) upload.context.push_back(name_of(column));
  for (const int column : choice_.inputs) upload.inputs.push_back(name_of(column));
  upload.target = name_of(choice_.target) + (choice_.classes ? ":classes" : ":number");
  return upload;
}

}  // namespace lateral::session
