#include "base/error.hpp"
#include "session/open_file.hpp"
#include "ui/parts/dialogs.hpp"

namespace lateral::ui {
namespace {

using session::TableDraft;
using ColumnRole = TableDraft::Role;

enum class TargetKind { number, classes };

constexpr std::array<std::pair<ColumnRole, std::string_view>, 3> roles{
    {{ColumnRole::input, "Input"}, {ColumnRole::context, "Context"}, {ColumnRole::target, "Target"}}};

/// A column's first few distinct values. Repeats are skipped because many tables are sorted by class.
std::string first_values(const io::Table& table, int column) {
  constexpr int max_rows_to_scan = 1000;
  constexpr std::size_t max_values = 8;
  std::vector<std::string> values;
  for (int row = 0; row < std::min(table.rows(), max_rows_to_scan) && values.size() < max_values; ++row) {
    const std::string_view cell = text::trim(table.cell(row, column));
    if (!cell.empty() && !std::ranges::contains(values, cell)) values.emplace_back(cell);
  }
  return text::replace_all(text::join(values, "   "), "\n", " ");
}

float width_of_role(const Toolkit& toolkit, std::string_view label) {
  return width_of(toolkit, {.label = std::string(label), .style = Button::Style::chip});
}

void draw_table_column(Ui& ui, Rect& remaining, TableDraft& draft, int column) {
  Toolkit& toolkit = ui.toolkit;
  Rect line = remaining.take_top(46);
  toolkit.canvas.segment({line.left, line.top}, {line.right, line.top}, {ui.theme.grid});
  constexpr float gap = 4;
  float width = 0;
  for (const auto& [role, label] : roles) width += gap + width_of_role(toolkit, label);
  Rect chips = line.take_right(width).inset(0, 9);
  const std::string& name = draft.table().columns()[column].name;
  if (ScreenCanvas::is_visible(line)) {
    line = line.inset(0, 5);
    toolkit.label(line.take_top(19), name, bold(ui.theme.body()));
    toolkit.label(line, first_values(draft.table(), column), ui.theme.small());
  }
  for (const auto& [role, label] : roles) {
    chips.left += gap;
    const Rect chip_area = chips.take_left(width_of_role(toolkit, label));
    const Button chip{.name = text::format("{}:{}", text::lower(label), column + 1),
                      .label = std::string(label),
                      .help = text::format("{}: {}", label, name),
                      .style = Button::Style::chip,
                      .on = draft.has_role(column, role)};
    if (!draft.can_have_role(column, role) || !button(toolkit, chip_area, chip)) continue;
    draft.toggle_role(column, role);
    ui.state.dialogs.outcome.reset();
  }
}

void train_on_table(session::Session& session, DialogState& dialogs) {
  const Expected<void> started = dialogs.table->upload().and_then(
      [&](const lab::Upload& upload) { return session::train_on(session, lab::DataKind::table, upload); });
  if (started) {
    dialogs.table.reset();
  } else {
    dialogs.outcome = {session::Notice::Level::error, started.error().what()};
  }
}

/// Draws the choice of what to predict, and the Train button. They go above the list of columns, which may be very
/// long.
void draw_train_row(Ui& ui, Rect& remaining, TableDraft& draft) {
  remaining.top += 12;
  Rect line = remaining.take_top(36);
  const Choices<TargetKind> kinds(
      "predict", draft.classes() ? TargetKind::classes : TargetKind::number,
      {{TargetKind::number, "number", "A number"}, {TargetKind::classes, "classes", "Classes"}});
  ui.toolkit.label(line.take_left(56), "Predict", ui.theme.body());
  if (const auto picked = choose(ui.toolkit, line.take_left(width_of_segments(ui.toolkit, kinds)).inset(0, 1),
                                 ChoiceStyle::segments, kinds)) {
    draft.set_classes(*picked == TargetKind::classes);
  }
  if (button(ui.toolkit, line.take_right(88), {.name = "train", .label = "Train", .style = Button::Style::primary})) {
    ui.after_frame = [&ui] { train_on_table(ui.session, ui.state.dialogs); };
  }
  draw_outcome(ui, remaining);
  remaining.top += 14;
}

}  // namespace

void draw_table_choice(Ui& ui) {
  ui.toolkit.dialog(Dialog::table, "Choose the columns", 640, [&](Rect& remaining) {
    TableDraft* draft = ui.state.dialogs.table.get();
    if (draft == nullptr) {
      ui.toolkit.needs_relayout = true;
      Toolkit::close_popup();
      return;
    }
    const io::Table& table = draft->table();
    const int columns = static_cast<int>(table.columns().size());
    ui.toolkit.paragraph(remaining,
                         text::format("{} has {} rows. The experts learn to predict the target from the inputs. They "
                                      "divide the work by the context, or by the inputs if you choose none.",
                                      text::quote(draft->name()), text::readable(table.rows())),
                         coloured(ui.theme.body(), ui.theme.muted));
    for (const std::string& note : table.notes()) draw_note(ui, remaining, note, ui.theme.muted);
    draw_train_row(ui, remaining, *draft);
    for (int column = 0; column < columns; ++column) draw_table_column(ui, remaining, *draft, column);
  });
}

}  // namespace lateral::ui
