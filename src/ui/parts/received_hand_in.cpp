// The page on which a teacher reads a whole hand-in.
#include "ui/parts/answers.hpp"
#include "ui/parts/dialogs.hpp"

namespace lateral::ui {
namespace {

void draw_received_answers(Ui& ui, Rect& remaining, const session::HandIn& hand_in) {
  const std::string* previous_id = nullptr;
  for (int index = 0; const session::Answer& answer : hand_in.work.answers) {
    if (previous_id == nullptr || *previous_id != answer.question.assignment_id) {
      draw_divider(ui, remaining);
      remaining.top += 6;
      ui.toolkit.paragraph(remaining, answer.question.assignment_title, coloured(ui.theme.heading(), ui.theme.accent),
                           2);
    }
    previous_id = &answer.question.assignment_id;
    draw_question_and_answer(ui, remaining, answer, index);
    const std::array open{
        Button{.name = text::format("open-run:{}", index), .label = "Open its run", .style = Button::Style::outlined}};
    if (draw_wrapped_buttons(ui, remaining, open, 30)) ui.request(action::OpenReceivedRun{index});
    ++index;
  }
}

}  // namespace

void draw_received_hand_in(Ui& ui) {
  const std::optional<session::ReceivedHandIn>& received = ui.session.received();
  const bool is_wanted = received && received->is_listed;
  const bool is_open = Toolkit::is_open(Dialog::received_hand_in);
  const bool was_shown = std::exchange(ui.state.dialogs.received_hand_in_is_shown, is_wanted);
  if (is_wanted && !was_shown) {
    ui.request(Command::pause);
    Toolkit::open_dialog(Dialog::received_hand_in);
  }
  // The user has closed the dialog. The hand-in stays open, and the worksheet has a button that lists it again.
  if (is_wanted && was_shown && !is_open) ui.request(Command::hide_received_answers);

  ui.toolkit.dialog(
      Dialog::received_hand_in, received ? title_of(received->hand_in) : "Hand-in", 720, [&](Rect& remaining) {
        if (!is_wanted) {
          Toolkit::close_popup();
          ui.toolkit.needs_relayout = true;
          return;
        }
        const session::HandIn& hand_in = received->hand_in;
        ui.toolkit.status_paragraph(remaining, "hand-in",
                                    text::format("{}, read-only. Nothing here is mixed with your own work.",
                                                 session::describe_answer_count(hand_in.work.answers.size())),
                                    ui.theme.body());
        if (hand_in.is_answers_link) {
          draw_note(ui, remaining,
                    "This link was shared from an earlier Lateral, which kept no name and only the last run on screen. "
                    "Every answer opens that run.",
                    ui.theme.muted);
        }
        draw_received_answers(ui, remaining, hand_in);
        draw_divider(ui, remaining);
        ui.toolkit.paragraph(remaining, session::what_verified_proves, ui.theme.small());
        remaining.top += 6;
        const std::array close{Button{.name = control_name(Command::close_received_hand_in),
                                      .label = "Close the hand-in",
                                      .style = Button::Style::outlined}};
        if (draw_wrapped_buttons(ui, remaining, close, 32)) ui.request(Command::close_received_hand_in);
      });
}

}  // namespace lateral::ui
