#pragma once

#include "ui/parts/ui.hpp"

/// The pieces of Share and Open.
namespace lateral::ui {

/// The link and the files for the moment shown. Null while the runs are still on their way there.
const Exchange::Offer* offer_of(Ui& ui, LinkStart start);

void draw_share(Ui& ui);
void draw_class_page(Ui& ui, Rect& flow);
void draw_export_page(Ui& ui, Rect& flow, const Exchange::Offer& offer);

/// The link must be no longer than session::max_qr_code_bytes.
void show_qr_code(Ui& ui, const std::string& link);
void draw_qr_code(Ui& ui);

void draw_open(Ui& ui);
void draw_table_choice(Ui& ui);

/// Closes the dialog that is being drawn if something has come in, which it would hide.
void close_if_opened(Ui& ui);

/// Makes a file and hands it to the platform. The outcome says where it went, or why it did not.
void save(Ui& ui, const std::string& name, const std::function<std::string()>& bytes);
void draw_outcome(Ui& ui, Rect& flow);

/// A paragraph with a little room above it.
void draw_remark(Ui& ui, Rect& flow, std::string_view text, Colour colour);

/// Lays buttons out like words in a paragraph. Gives the index of the one that was pressed.
std::optional<std::size_t> draw_wrapped(Ui& ui, Rect& flow, std::span<const Button> buttons, float height);

}  // namespace lateral::ui
