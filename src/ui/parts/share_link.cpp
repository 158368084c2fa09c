// The parts of the Share dialog that show the link and pass it on.
#include "experiment/link_text.hpp"
#include "session/sharing.hpp"
#include "ui/parts/dialogs.hpp"

namespace lateral::ui {
namespace {

bool fits_address_bar(const ShareContent& content) {
  return content.link.size() <= experiment::max_url_bytes;
}

/// Draws a button with a sentence beside it, which says what the button does or why it is disabled.
bool draw_share_option(Ui& ui, Rect& remaining, Button spec, std::string_view help) {
  spec.style = Button::Style::outlined;
  remaining.top += 8;
  Rect help_area = remaining;
  const Rect area = help_area.take_left(128).take_top(34);
  help_area.left += 12;
  help_area.top +=
      std::max(0.0F, (area.height() - ui.toolkit.height_of(help, ui.theme.small(), help_area.width())) / 2);
  ui.toolkit.paragraph(help_area, help, ui.theme.small());
  remaining.top = std::max(area.bottom, help_area.top);
  return button(ui.toolkit, area, spec);
}

void draw_qr_option(Ui& ui, Rect& remaining, const ShareContent& content) {
  std::string_view why_disabled;
  if (content.link.size() > session::max_qr_code_bytes) {
    why_disabled = "The link is too long for one. Send a file instead.";
  }
  if (ui.toolkit.platform.public_address().empty()) why_disabled = "It needs an address that phones can reach.";
  if (draw_share_option(ui, remaining, {.name = "qr", .label = "QR code", .enabled = why_disabled.empty()},
                        why_disabled.empty() ? "Fills the screen, for a class to scan." : why_disabled)) {
    show_qr_code(ui, content.link);
  }
}

/// If the link has no address or is too long, the iframe shows the saved page instead.
void draw_iframe_option(Ui& ui, Rect& remaining, const ShareContent& content, const std::string& page_name) {
  const bool by_link = !ui.toolkit.platform.public_address().empty() && fits_address_bar(content);
  if (!by_link && !ui.toolkit.platform.has_page_html()) return;
  if (!draw_share_option(ui, remaining, {.name = "iframe", .label = "Embed code"},
                         by_link ? "Copies an iframe, for a course site or web slides."
                                 : "Copies an iframe for the saved page, which goes beside yours.")) {
    return;
  }
  copy_text(ui, session::iframe_snippet(by_link ? content.link : page_name, session::title_of(ui.session.state())),
            "Copied the embed code. Paste it into your page’s HTML.");
}

}  // namespace

void draw_link_start_choice(Ui& ui, Rect& remaining) {
  DialogState& dialogs = ui.state.dialogs;
  const Choices<LinkStart> starts(
      "share-from", dialogs.link_start,
      {{LinkStart::current_step, "now", "At this step"}, {LinkStart::first_step, "start", "Playing from the start"}});
  if (const auto picked = choose(ui.toolkit, remaining.take_top(34), ChoiceStyle::segments, starts)) {
    dialogs.link_start = *picked;
    dialogs.copy_requested = true;
  }
  draw_note(ui, remaining,
            dialogs.link_start == LinkStart::first_step
                ? "The link plays this same run from its first step."
                : "The link brings back these very weights, bit for bit, in any browser and on the "
                  "desktop, and says whether it did.",
            ui.theme.muted);
}

void draw_link(Ui& ui, Rect& remaining, const ShareContent& content) {
  Toolkit& toolkit = ui.toolkit;
  DialogState& dialogs = ui.state.dialogs;
  if (!fits_address_bar(content)) return;
  if (std::exchange(dialogs.copy_requested, false)) copy_text(ui, content.link);
  const bool copied = dialogs.copied_text == content.link;
  remaining.top += 12;
  Rect line = remaining.take_top(36);
  const Button copy{.name = "copy",
                    .label = copied ? "Copied" : "Copy link",
                    .icon = copied ? Icon::check : Icon::none,
                    .style = copied ? Button::Style::outlined : Button::Style::primary,
                    .on = copied};
  const Rect box = line.take_left(line.width() - 108);
  field(toolkit, {"field:link", "Link", Control::Role::field, content.link, box},
        content.link.substr(0, max_shown_field_bytes), Align::left);
  if (button(toolkit, line.take_right(100), copy)) dialogs.copy_requested = true;
}

void draw_cautions(Ui& ui, Rect& remaining, const ShareContent& content) {
  if (content.holds_data) {
    draw_caution(ui, remaining, "data",
                 "The link holds your data, and so do the files made from it. Whoever has one has the data.");
  }
  if (content.link.size() > session::max_chat_link_bytes) {
    draw_caution(ui, remaining, "length",
                 text::format("With {} characters, the link is too long for {}. Send a file instead.",
                              text::readable(static_cast<double>(content.link.size())),
                              fits_address_bar(content) ? "a chat or a QR code" : "a browser’s address"));
  }
  draw_address_caution(ui, remaining);
  if (!ui.session.work_store().current().for_hand_in().answers.empty() || ui.session.received()) {
    draw_note(ui, remaining, "Nothing that is shared here holds answers or a name. Only Hand in does.", ui.theme.muted);
  }
}

void draw_preferences_choice(Ui& ui, Rect& remaining) {
  DialogState& dialogs = ui.state.dialogs;
  if (ui.session.preferences() == session::Preferences()) return;
  remaining.top += 8;
  if (toggle(
          ui.toolkit, remaining.take_top(30),
          {.name = "share-preferences", .label = "Include my theme and type size", .on = dialogs.shares_preferences})) {
    dialogs.shares_preferences = !dialogs.shares_preferences;
    dialogs.copy_requested = true;
  }
}

void draw_share_options(Ui& ui, Rect& remaining, const ShareContent& content) {
  const Platform& platform = ui.toolkit.platform;
  const std::string stem = session::file_stem(ui.session.state());
  draw_divider(ui, remaining);
  draw_qr_option(ui, remaining, content);
  if (platform.has_page_html() &&
      draw_share_option(ui, remaining, {.name = "save:page", .label = "Saved page"},
                        "One HTML file that holds Lateral and this experiment. It works offline.")) {
    save_file(ui, stem + ".html", [&] { return session::saved_page(platform.page_html(), content.fragment); });
  }
  if (draw_share_option(ui, remaining, {.name = "save:link", .label = ".lateral file"},
                        "The link as a file, for any copy of Lateral and the command line.")) {
    save_file(ui, stem + ".lateral", [&] { return "#" + content.fragment + "\n"; });
  }
  draw_iframe_option(ui, remaining, content, stem + ".html");
}

}  // namespace lateral::ui
