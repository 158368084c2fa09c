#pragma once

/// The sizes at which the screen changes its arrangement, in layout units. Unless its comment says otherwise, each is
/// the least size that gets the more spacious arrangement.
namespace lateral::ui::breakpoint {

// The window's width.

/// A narrower window or panel has smaller margins, and its bars leave out the program's name and some labels.
inline constexpr float compact_width = 600;
/// Undo, Redo and Claims are buttons in the top bar, instead of items in its menu.
inline constexpr float history_buttons_width = 820;
/// The controls can stay beside the figures. In a narrower window they are in a drawer.
inline constexpr float controls_column_width = 920;
/// The playback controls fit in the top bar, so that no bottom bar is needed.
inline constexpr float single_bar_width = 1240;
/// The same for a short window, which has no height to spare for a second bar.
inline constexpr float short_single_bar_width = 660;
/// A lesson, the controls and the figures all fit side by side.
inline constexpr float lesson_and_controls_width = 1500;
/// A top bar that holds the playback controls also has space for icons in its buttons.
inline constexpr float single_bar_icons_width = 1500;

// The window's height.

/// A lower window counts as short, as a phone held sideways does.
inline constexpr float short_window_height = 480;

// The main panel, which holds the heading and the figures.

/// A lower main panel has smaller margins, and scrolls its heading away to show the first figure.
inline constexpr float short_main_panel_height = 440;
/// In a panel wider than this, the metrics stand beside the caption instead of below it.
inline constexpr float metrics_beside_caption_width = 700;
/// In a panel wider than this, claims are listed in two columns.
inline constexpr float two_claim_columns_width = 900;
/// The figures fill the panel as a mosaic. In less space they are stacked, and scroll.
inline constexpr float mosaic_width = 560;
inline constexpr float mosaic_height = 260;

// Smaller parts, each of which shows more when it is wider than this.

/// The timeline is followed by "Step 500 of 40,000" instead of just the number.
inline constexpr float step_labels_width = 300;
/// The button that opens the gallery has an icon.
inline constexpr float gallery_icon_width = 200;
/// An entry in the list of lessons names its lab.
inline constexpr float lesson_lab_name_width = 300;
/// A figure's card allows its caption one more line if not even the first sentence would fit.
inline constexpr float longer_caption_width = 400;

}  // namespace lateral::ui::breakpoint
