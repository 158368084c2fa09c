// The Hand in dialog, which is the only way for a student's work to leave the device.
#include <algorithm>

#include "experiment/link_text.hpp"
#include "session/worksheet.hpp"
#include "ui/parts/answers.hpp"
#include "ui/parts/dialogs.hpp"

namespace lateral::ui {
namespace {

void draw_name_field(Ui& ui, Rect& remaining, const std::string& name) {
  ui.toolkit.label(remaining.take_top(24), "Your name", bold(ui.theme.body()));
  Control control{"field:name", "Your name", Control::Role::field, name, remaining.take_top(36)};
  control.max_bytes = session::max_name_bytes;
  if (const auto change = free_text_field(ui.toolkit, control, "As your teacher knows you")) {
    ui.state.dialogs.outcome.reset();
    ui.request(action::SetStudentName{change->text});
  }
}

/// A new name may be a corrected spelling, or another student who has sat down at the same computer.
void draw_change_of_name(Ui& ui, Rect& remaining, const std::string& name) {
  std::optional<std::string>& earlier_name = ui.state.dialogs.earlier_name;
  if (!earlier_name) earlier_name = name;
  if (earlier_name->empty() || *earlier_name == name) return;
  draw_caution(ui, remaining, "name", text::format("These answers were written as {}.", *earlier_name));
  const std::array buttons{
      Button{.name = "someone-else", .label = "I am someone else: start afresh", .style = Button::Style::outlined}};
  if (!draw_wrapped_buttons(ui, remaining, buttons, 32)) return;
  ui.request(action::SetStudentName{*earlier_name});
  ui.request(Command::start_new_work);
  Toolkit::close_popup();
}

std::string describe_contents(std::size_t answer_count, const session::WorkStore& store) {
  if (answer_count == 0 && !store.others().empty()) {
    return "There are no answers to hand in. If you wrote some earlier, find them under “Work on this device”.";
  }
  if (answer_count == 0) return "There are no answers to hand in.";
  return text::format(
      "The hand-in holds your name and the {} below, {}with the run that was on screen when you wrote it.",
      session::describe_answer_count(answer_count), answer_count == 1 ? "" : "each ");
}

void copy_hand_in(Ui& ui, const session::Work& work) {
  const Expected<std::string> link =
      write_hand_in(work).and_then([&](const std::string& fragment) -> Expected<std::string> {
        std::string address = ui.toolkit.platform.public_address() + "#" + fragment;
        if (address.size() > experiment::max_url_bytes)
          return refuse("This is too large for a link. Save it as a file instead.");
        return address;
      });
  if (link) {
    copy_text(ui, *link, "Copied. Nothing has been sent yet: paste the link where your teacher asked for it.");
  } else {
    ui.state.dialogs.outcome = {session::Notice::Level::error, link.error().what()};
  }
}

void draw_hand_in_buttons(Ui& ui, Rect& remaining, const session::Work& included) {
  const std::array buttons{Button{.name = "hand-in:file", .label = "Save as a file", .style = Button::Style::primary},
                           Button{.name = "hand-in:link", .label = "Copy as a link", .style = Button::Style::outlined}};
  remaining.top += 6;
  const std::optional<std::size_t> pressed = draw_wrapped_buttons(ui, remaining, buttons, 36);
  if (pressed == 0) {
    save_file(ui, hand_in_file_name(included), [&] { return "#" + value_or_throw(write_hand_in(included)) + "\n"; });
  } else if (pressed) {
    copy_hand_in(ui, included);
  }
  draw_outcome(ui, remaining);
  if (std::ranges::contains(included.answers, true, &session::Answer::run_holds_data)) {
    draw_caution(ui, remaining, "data", "Your own table or picture is part of a run, so it is handed in too.");
  }
  if (ui.session.work_store().cannot_store()) draw_caution(ui, remaining, "storage", session::cannot_store_warning);
  if (!ui.state.dialogs.copied_text.empty()) draw_address_caution(ui, remaining);
}

/// Draws each assignment with a switch that includes it or leaves it out, and the answers of those that are included.
void draw_included_answers(Ui& ui, Rect& remaining, const session::Work& work) {
  std::vector<std::string>& left_out = ui.state.dialogs.left_out_assignments;
  const std::string* previous_id = nullptr;
  for (int index = 0; const session::Answer& answer : work.answers) {
    const std::string& id = answer.question.assignment_id;
    const bool is_included = !std::ranges::contains(left_out, id);
    if (previous_id == nullptr || *previous_id != id) {
      draw_divider(ui, remaining);
      const Button include{.name = "include:" + id,
                           .label = text::format("Include “{}”", answer.question.assignment_title),
                           .on = is_included};
      if (toggle(ui.toolkit, remaining.take_top(28), include)) {
        if (std::erase(left_out, id) == 0) left_out.push_back(id);
        ui.state.dialogs.outcome.reset();
      }
    }
    previous_id = &id;
    if (is_included) draw_question_and_answer(ui, remaining, answer, index++);
  }
}

}  // namespace

void draw_hand_in(Ui& ui) {
  ui.toolkit.dialog(Dialog::hand_in, "Hand in", 580, [&](Rect& remaining) {
    close_if_opened(ui);
    const session::Work work = ui.session.work_store().current().for_hand_in();
    const session::Work included = work.for_hand_in(ui.state.dialogs.left_out_assignments);
    draw_name_field(ui, remaining, work.name);
    draw_change_of_name(ui, remaining, work.name);
    remaining.top += 10;
    ui.toolkit.status_paragraph(remaining, "included",
                                describe_contents(included.answers.size(), ui.session.work_store()), ui.theme.body());
    draw_hand_in_buttons(ui, remaining, included);
    draw_included_answers(ui, remaining, work);

    draw_divider(ui, remaining);
    ui.toolkit.paragraph(remaining, session::what_verified_proves, ui.theme.small());
    draw_note(ui, remaining, "Your work stays on this device. On a shared computer, remove it once it is handed in.",
              ui.theme.text);
    const std::array stored{Button{.name = control_name(Command::list_stored_work),
                                   .label = "Work on this device…",
                                   .style = Button::Style::outlined}};
    if (draw_wrapped_buttons(ui, remaining, stored, 32)) ui.request(Command::list_stored_work);
  });
}

}  // namespace lateral::ui
