// The Share dialog, which switches between its pages.
#include "experiment/attach.hpp"
#include "ui/parts/dialogs.hpp"

namespace lateral::ui {
namespace {

void draw_share_tabs(Ui& ui, Rect& remaining) {
  DialogState& dialogs = ui.state.dialogs;
  const Choices<SharePage> pages("share-page", dialogs.share_page,
                                 {{SharePage::link, "link", "Link"},
                                  {SharePage::for_class, "class", "For a class"},
                                  {SharePage::exports, "export", "Export"}});
  const Rect tab_row = remaining.take_top(36);
  ui.toolkit.canvas.segment({tab_row.left, tab_row.bottom}, {tab_row.right, tab_row.bottom}, {ui.theme.grid});
  if (const auto picked = choose(ui.toolkit, tab_row, ChoiceStyle::tabs, pages)) {
    dialogs.share_page = *picked;
    dialogs.outcome.reset();
  }
  remaining.top += 14;
}

}  // namespace

const ShareContent* share_content(Ui& ui, LinkStart start) {
  const session::Session& session = ui.session;
  const bool from_start = start == LinkStart::first_step;
  // A link to the current step has its check only once the runs are paused at that step.
  if (!from_start && (ui.player().playing() || !ui.player().reached_step())) return nullptr;
  std::optional<ShareContent>& content = ui.state.dialogs.share_content;
  const session::LinkOptions options{
      .from_start = from_start,
      .with_preferences = ui.state.dialogs.shares_preferences && ui.state.dialogs.share_page != SharePage::exports};
  if (!content || content->revision != session.revision() || content->options != options) {
    const std::string fragment = session.link(options);
    content = {session.revision(),
               options,
               holds_data(without_unused_data(session.experiment())),
               fragment,
               ui.toolkit.platform.public_address() + "#" + fragment,
               session::exports_of(session)};
  }
  return &*content;
}

void draw_share(Ui& ui) {
  const DialogState& dialogs = ui.state.dialogs;
  ui.toolkit.dialog(Dialog::share, "Share this experiment", 580, [&](Rect& remaining) {
    close_if_opened(ui);
    draw_share_tabs(ui, remaining);
    if (dialogs.share_page == SharePage::link) draw_link_start_choice(ui, remaining);
    if (dialogs.share_page == SharePage::for_class) draw_class_page(ui, remaining);
    const ShareContent* content =
        share_content(ui, dialogs.share_page == SharePage::exports ? LinkStart::current_step : dialogs.link_start);
    if (content == nullptr) {
      draw_note(ui, remaining, "Training up to this step…", ui.theme.text);
    } else if (dialogs.share_page == SharePage::exports) {
      draw_export_page(ui, remaining, *content);
    } else {
      draw_link(ui, remaining, *content);
      draw_preferences_choice(ui, remaining);
      draw_cautions(ui, remaining, *content);
      if (dialogs.share_page == SharePage::link) draw_share_options(ui, remaining, *content);
      draw_outcome(ui, remaining);
    }
  });
}

}  // namespace lateral::ui
