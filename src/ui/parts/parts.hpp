#pragma once

#include "session/worksheet.hpp"
#include "ui/layout.hpp"
#include "ui/parts/ui.hpp"

/// The parts of the screen. A part that takes `remaining` cuts the height that it uses off the top of that rectangle.
namespace lateral::ui {

/// Draws everything, by calling the other parts.
void draw_screen(Ui& ui);

// The bars.
void draw_top_bar(Ui& ui, Rect area, const TopBarStyle& style);
void draw_playback_controls(Ui& ui, Rect area);

// The panel of controls.
void draw_controls_panel(Ui& ui, Rect area);
void draw_compare_tab(Ui& ui, Rect& remaining);
void draw_many_runs_tab(Ui& ui, Rect& remaining);

// The main panel.
void draw_main_panel(Ui& ui, Rect area, bool with_drawer_button);
void draw_heading(Ui& ui, Rect& remaining);
void draw_claims(Ui& ui, Rect& remaining);
float width_of_status(const Ui& ui);
void draw_status(Ui& ui, Rect line);
void draw_progress(Ui& ui, Rect area);
float height_of_notices(Ui& ui, Rect main_panel);
void draw_notices(Ui& ui, Rect main_panel);

/// Draws the cards of all the figures, so that they fill `height` if they can. Otherwise they run on below it, and no
/// card is much higher than `visible_height`.
void draw_figure_cards(Ui& ui, Rect& remaining, float height, float visible_height);
void draw_figure_card(Ui& ui, const session::FigureCard& card, Rect area);

/// Draws a card's figure, which must exist, and lets the user hover over it, click it and drag it.
void draw_interactive_figure(Ui& ui, const session::FigureCard& card, Rect area);
bool has_surface(const session::FigureCard& card);

// The worksheet.
float height_of_question(const Ui& ui, const session::Worksheet& sheet, float width);
void draw_worksheet(Ui& ui, const session::Worksheet& sheet, Rect area);

// The dialogs. Each draws nothing unless it is open.
void draw_lessons(Ui& ui);
void draw_about(Ui& ui);
void draw_gallery(Ui& ui);
void draw_shortcuts(Ui& ui);
void draw_link_and_file_dialogs(Ui& ui);

}  // namespace lateral::ui
