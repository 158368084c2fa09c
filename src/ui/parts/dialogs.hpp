#pragma once

#include "ui/parts/ui.hpp"

/// The dialogs for sharing, opening and handing in, and the helpers that they have in common.
namespace lateral::ui {

/// The link and the files to share. Returns null if the link needs runs that have not reached the current step yet.
const ShareContent* share_content(Ui& ui, LinkStart start);

void draw_share(Ui& ui);
void draw_link_start_choice(Ui& ui, Rect& remaining);
/// Draws nothing while the preferences are the defaults.
void draw_preferences_choice(Ui& ui, Rect& remaining);
void draw_link(Ui& ui, Rect& remaining, const ShareContent& content);

/// Draws the warnings that the sender should read before passing the link on.
void draw_cautions(Ui& ui, Rect& remaining, const ShareContent& content);

/// Draws the other ways to pass the link on: a QR code, files and an iframe.
void draw_share_options(Ui& ui, Rect& remaining, const ShareContent& content);

void draw_class_page(Ui& ui, Rect& remaining);
void draw_export_page(Ui& ui, Rect& remaining, const ShareContent& content);

/// Requests the dialog that shows a QR code. The link must be no longer than session::max_qr_code_bytes.
void show_qr_code(Ui& ui, const std::string& link);
void draw_qr_code(Ui& ui);

void draw_hand_in(Ui& ui);
void draw_stored_work(Ui& ui);
void draw_received_hand_in(Ui& ui);

void draw_open(Ui& ui);
void draw_table_choice(Ui& ui);

/// Closes the dialog that is being drawn if a link or a file has been opened, because the dialog would hide the result.
void close_if_opened(Ui& ui);

/// Has the platform copy text. DialogState::outcome says so only once that has succeeded.
void copy_text(Ui& ui, const std::string& text, std::string success_message = {});

/// Draws a warning, which tests and screen readers find under the name "caution:`name`".
void draw_caution(Ui& ui, Rect& remaining, std::string_view name, std::string_view message);

/// Draws the warning that is needed if others may not be able to open a link at the page's address.
void draw_address_caution(Ui& ui, Rect& remaining);

void draw_divider(Ui& ui, Rect& remaining);

/// Makes a file and has the platform save it. DialogState::outcome then says where it went, or why it was not saved.
void save_file(Ui& ui, const std::string& name, const std::function<std::string()>& bytes);
void draw_outcome(Ui& ui, Rect& remaining);

/// Draws a paragraph with a small gap above it.
void draw_note(Ui& ui, Rect& remaining, std::string_view text, Colour colour);

/// Draws buttons in as many rows as they need. Returns the index of the one that was pressed, if any.
std::optional<std::size_t> draw_wrapped_buttons(Ui& ui, Rect& remaining, std::span<const Button> buttons, float height);

}  // namespace lateral::ui
