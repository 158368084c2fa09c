// The dialog that lists everyone's work on this device, for going on with it or removing it.
#include "ui/parts/dialogs.hpp"

namespace lateral::ui {
namespace {

/// Removal cannot be undone, so it takes a second press.
void draw_removal_question(Ui& ui, Rect& remaining, const std::string& id) {
  draw_caution(ui, remaining, "removal",
               "Remove these answers for good? A hand-in that was saved or sent is not affected.");
  const std::array buttons{
      Button{.name = "keep-work", .label = "Keep them", .style = Button::Style::primary},
      Button{.name = "confirm-removal", .label = "Remove for good", .style = Button::Style::outlined}};
  const std::optional<std::size_t> pressed = draw_wrapped_buttons(ui, remaining, buttons, 32);
  if (pressed == 1) ui.request(action::RemoveWork{id});
  if (pressed) ui.state.dialogs.work_to_remove.reset();
}

/// `choose` is the row's first button, which performs `when_chosen` and closes the dialog.
void draw_work_row(Ui& ui, Rect& remaining, const std::string& id, const std::string& description, int row,
                   const std::string& choose, const session::Action& when_chosen) {
  draw_divider(ui, remaining);
  remaining.top += 6;
  ui.toolkit.status_paragraph(remaining, text::format("work:{}", row), description, bold(ui.theme.body()));
  if (ui.state.dialogs.work_to_remove == id) {
    draw_removal_question(ui, remaining, id);
    return;
  }
  const std::array buttons{
      Button{.name = text::format("choose-work:{}", row), .label = choose, .style = Button::Style::outlined},
      Button{.name = text::format("remove-work:{}", row), .label = "Remove…", .style = Button::Style::outlined}};
  const std::optional<std::size_t> pressed = draw_wrapped_buttons(ui, remaining, buttons, 32);
  if (pressed == 0) {
    ui.request(when_chosen);
    Toolkit::close_popup();
  } else if (pressed) {
    ui.state.dialogs.work_to_remove = id;
  }
}

}  // namespace

void draw_stored_work(Ui& ui) {
  ui.toolkit.dialog(Dialog::stored_work, "Work on this device", 480, [&](Rect& remaining) {
    close_if_opened(ui);
    const session::WorkStore& store = ui.session.work_store();
    const session::Work current = store.current().for_hand_in();
    if (current.answers.empty() && store.others().empty()) {
      ui.toolkit.status_paragraph(remaining, "no-work", "No answers are stored on this device.", ui.theme.prose());
      return;
    }
    ui.toolkit.paragraph(remaining,
                         "Anyone who uses Lateral on this device can open these answers, until they are removed.",
                         ui.theme.prose());
    const std::string go_on = "Mine: go on with it";
    int row = 0;
    if (!current.answers.empty()) {
      const std::string description = text::format("{}: {}, open now", current.name.empty() ? "No name" : current.name,
                                                   session::describe_answer_count(current.answers.size()));
      if (store.is_visitor_unknown()) {
        draw_work_row(ui, remaining, store.id(), description, row++, go_on, action::ContinueWork{store.id()});
      } else {
        draw_work_row(ui, remaining, store.id(), description, row++, "Not mine: start afresh", Command::start_new_work);
      }
    }
    for (const session::StoredWork& stored : store.others()) {
      draw_work_row(ui, remaining, stored.id, describe(stored), row++, go_on, action::ContinueWork{stored.id});
    }
  });
}

}  // namespace lateral::ui
