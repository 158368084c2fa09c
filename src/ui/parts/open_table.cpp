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

/// The first few that differ, since many tables are sorted by class.
std::string first_values(const io::Table& table, int column) {
  std::vector<std::string> values;
  for (int row = 0; row < std::min(table.rows(), 1000) && values.size() < 8; ++row) {
    const std::string_view cell = text::trim(table.cell(row, column));
    if (!cell.empty() && std::ranges::count(values, cell) == 0) values.emplace_back(cell);
  }
  return text::replace_all(text::join(values, "   "), "\n", " ");
}

float width_of_role(const Kit& kit, std::string_view label) {
  return width_of(kit, {.label = std::string(label), .style = Button::Style::chip});
}

void draw_table_column(Ui& ui, Rect& flow, TableDraft& draft, int column) {
  Kit& kit = ui.kit;
  Rect line = flow.take_top(46);
  kit.canvas.segment({line.left, line.top}, {line.right, line.top}, {ui.theme.grid});
  constexpr float gap = 4;
  float width = 0;
  for (const auto& [role, label] : roles) width += gap + width_of_role(kit, label);
  Rect chips = line.take_right(width).inset(0, 9);
  const std::string& name = draft.table().columns()[column].name;
  if (ScreenCanvas::shows(line)) {
    line = line.inset(0, 5);
    kit.label(line.take_top(19), name, bold(ui.theme.body()));
    kit.label(line, first_values(draft.table(), column), ui.theme.small());
  }
  for (const auto& [role, label] : roles) {
    chips.left += gap;
    const Rect place = chips.take_left(width_of_role(kit, label));
    const Button chip{.name = text::format("{}:{}", text::lower(label), column + 1),
                      .label = std::string(label),
                      .help = text::format("{}: {}", label, name),
                      .style = Button::Style::chip,
                      .on = draft.has_role(column, role)};
    if (!draft.can_have_role(column, role) || !button(kit, place, chip)) continue;
    draft.toggle_role(column, role);
    ui.memory.exchange.outcome.reset();
  }
}

void train(session::Session& session, Exchange& memory) {
  const Expected<void> started = memory.table->upload().and_then(
      [&](const lab::Upload& upload) { return session::train_on(session, lab::DataKind::table, upload); });
  if (started) {
    memory.table.reset();
  } else {
    memory.outcome = {session::Notice::Level::error, started.error().what()};
  }
}

/// It stands above the columns, of which there may be hundreds.
void draw_decision(Ui& ui, Rect& flow, TableDraft& draft) {
  flow.top += 12;
  Rect line = flow.take_top(36);
  const Choices<TargetKind> kinds(
      "predict", draft.classes() ? TargetKind::classes : TargetKind::number,
      {{TargetKind::number, "number", "A number"}, {TargetKind::classes, "classes", "Classes"}});
  ui.kit.label(line.take_left(56), "Predict", ui.theme.body());
  if (const auto picked =
          choose(ui.kit, line.take_left(width_of_segments(ui.kit, kinds)).inset(0, 1), ChoiceStyle::segments, kinds)) {
    draft.set_classes(*picked == TargetKind::classes);
  }
  if (button(ui.kit, line.take_right(88), {.name = "train", .label = "Train", .style = Button::Style::primary})) {
    ui.afterwards = [&ui] { train(ui.session, ui.memory.exchange); };
  }
  draw_outcome(ui, flow);
  flow.top += 14;
}

}  // namespace

void draw_table_choice(Ui& ui) {
  ui.kit.dialog(Dialog::table, "Choose the columns", 640, [&](Rect& flow) {
    TableDraft* draft = ui.memory.exchange.table.get();
    if (draft == nullptr) {
      ui.kit.unsettled = true;
      Kit::close();
      return;
    }
    const io::Table& table = draft->table();
    const int columns = static_cast<int>(table.columns().size());
    ui.kit.paragraph(flow,
                     text::format("{} has {} rows. The experts learn to predict the target from the inputs. They "
                                  "divide the work by the context, or by the inputs if you choose none.",
                                  text::quote(draft->name()), text::readable(table.rows())),
                     coloured(ui.theme.body(), ui.theme.muted));
    for (const std::string& note : table.notes()) draw_remark(ui, flow, note, ui.theme.muted);
    draw_decision(ui, flow, *draft);
    for (int column = 0; column < columns; ++column) draw_table_column(ui, flow, *draft, column);
  });
}

}  // namespace lateral::ui
