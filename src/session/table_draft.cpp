#include "session/table_draft.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace lateral::session {

TableDraft::TableDraft(std::string name, std::string bytes)
    : name_(std::move(name)), bytes_(std::move(bytes)), table_(bytes_) {
  // If Lateral finds no columns to use, the user may still find some.
  if (auto chosen = attempt([&] { return io::choose_columns(table_); })) selection_ = *std::move(chosen);
}

bool TableDraft::has_role(int column, Role role) const {
  if (role == Role::target) return selection_.target == column;
  return std::ranges::contains(role == Role::input ? selection_.inputs : selection_.context, column);
}

bool TableDraft::can_have_role(int column, Role role) const {
  const io::Table::Kind kind = table_.columns()[column].kind;
  return kind == io::Table::Kind::numbers || (role == Role::target && kind == io::Table::Kind::text);
}

void TableDraft::toggle_role(int column, Role role) {
  if (role == Role::target) {
    selection_.target = column;
    selection_.classes = table_.columns()[column].kind != io::Table::Kind::numbers;
    std::erase(selection_.inputs, column);
    std::erase(selection_.context, column);
    return;
  }
  std::vector<int>& columns = role == Role::input ? selection_.inputs : selection_.context;
  if (std::erase(columns, column) == 0) columns.insert(std::ranges::lower_bound(columns, column), column);
  if (selection_.target == column) selection_.target = no_target;
}

/// A column is named by its heading, or by its number if another column has the same heading.
std::string TableDraft::name_of(int column) const {
  const std::string& own = table_.columns()[column].name;
  return std::ranges::count(table_.columns(), own, &io::Table::Column::name) == 1 ? own : std::to_string(column + 1);
}

Expected<lab::Upload> TableDraft::upload() const {
  if (selection_.target == no_target) return refuse("Choose the target: the column to predict.");
  if (selection_.inputs.empty()) return refuse("Choose at least one input.");
  lab::Upload upload{name_, bytes_};
  for (const int column : selection_.context) upload.context.push_back(name_of(column));
  for (const int column : selection_.inputs) upload.inputs.push_back(name_of(column));
  upload.target = name_of(selection_.target) + (selection_.classes ? ":classes" : ":number");
  return upload;
}

}  // namespace lateral::session
