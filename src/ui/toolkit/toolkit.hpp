#pragma once

#include <functional>
#include <map>

#include "ui/platform.hpp"
#include "ui/toolkit/icons.hpp"
#include "ui/toolkit/theme.hpp"

namespace lateral::ui {

enum class Dialog {
  about,
  gallery,
  hand_in,
  lessons,
  open,
  qr_code,
  received_hand_in,
  share,
  shortcuts,
  stored_work,
  table
};

/// New text from a field.
struct TextChange {
  std::string text;
  bool finished = true;  ///< It is false while the user is still typing.
};

/// What the user is doing to a control in this frame.
struct Interaction {
  bool hovered = false;
  bool focused = false;   ///< The control has the keyboard's focus.
  bool pressed = false;   ///< The control was clicked, tapped or activated with a key.
  bool began = false;     ///< The pointer has just gone down on the control.
  bool dragged = false;   ///< The pointer is holding the control, and is not a finger that may be starting to scroll.
  bool released = false;  ///< The pointer that held the control has just been released, anywhere.
};

/// The layer between ImGui and Lateral's widgets. It provides input, text, tooltips, scrolling, menus and dialogs.
///
/// There is no automatic layout: callers cut rectangles into smaller ones. A parameter named `remaining` is the space
/// that is still free, and a function that takes one cuts the height that it uses off the top.
///
/// Positions are in layout units, which are the window's units divided by `zoom`.
class Toolkit {
 public:
  /// A function that draws the inside of a scrolling panel, a menu or a dialog.
  using Content = std::function<void(Rect& remaining)>;

  static constexpr std::size_t default_max_lines = 1000;

  explicit Toolkit(Platform& host) : platform(host), canvas(host.typesetter()) {}

  Platform& platform;
  ScreenCanvas canvas;
  const Theme* theme = &light_theme();
  Rect window;
  float zoom = 1;

  /// Set when something is moving or is about to appear, so that another frame must be drawn even without input.
  bool needs_redraw = false;

  /// Set when a layer has changed its size or position, so that this frame must be laid out again before it is drawn.
  bool needs_relayout = false;

  void begin_frame(Renderer& renderer);
  void end_frame();

  [[nodiscard]] Rect in_window_units(Rect area) const {
    return {area.left * zoom, area.top * zoom, area.right * zoom, area.bottom * zoom};
  }

  // Controls and input: toolkit.cpp.

  /// Makes an area respond to the pointer and the keyboard, and outlines it while it has the keyboard's focus.
  Interaction add_control(const Control& control, Cursor cursor = Cursor::hand);

  /// Adds an entry to controls() for something that can only be read, so that tests and screen readers can find it.
  void add_status(const Control& status) { controls_.push_back(in_window_units(status)); }

  /// The controls of the last frame, in the window's units.
  [[nodiscard]] const std::vector<Control>& controls() const { return controls_; }

  /// While a NameScope exists, controls may have names that are also used outside it.
  struct NameScope {
    explicit NameScope(const std::string& name);
    ~NameScope();
    NameScope(const NameScope&) = delete;
    NameScope& operator=(const NameScope&) = delete;
  };

  /// Returns the direction of the arrow keys that were pressed in the control that was added last. Those keys then do
  /// not move the focus.
  static Point take_arrow_keys(bool include_vertical);

  /// Gives the current touch to the control that it holds, so that dragging does not scroll the panel.
  void claim_touch_drag() { gesture_ = Gesture::not_scrolling; }

  /// Ensures that lifting a finger that has not moved yet does not count as a tap.
  void cancel_touch() const;

  /// The pointer's position if it is over the layer that is being drawn, with no other layer in between.
  [[nodiscard]] static std::optional<Point> pointer_over_layer();
  [[nodiscard]] static Point pointer_position();
  [[nodiscard]] static bool is_touch_input();
  [[nodiscard]] static bool pointer_is_down();

  /// Whether the keyboard's focus is on the screen's last control, or on its first if `last` is false.
  [[nodiscard]] bool is_focus_at_end(bool last) const;

  // Text: text.cpp.

  /// Draws one line of text, shortened to fit.
  void label(Rect area, std::string_view text, const TextStyle& type);

  /// Draws wrapped text. Returns false if it needed more than `max_lines` and was cut short.
  bool paragraph(Rect& remaining, std::string_view text, const TextStyle& type,
                 std::size_t max_lines = default_max_lines);
  [[nodiscard]] float height_of(std::string_view text, const TextStyle& type, float width,
                                std::size_t max_lines = default_max_lines) const;

  /// Draws a paragraph, and also adds it as a status with this name.
  void status_paragraph(Rect& remaining, const std::string& name, const std::string& text, const TextStyle& type);

  // Editing text: text_edit.cpp.

  /// Starts to edit a field if `start` is true. Returns the new text when an edit ends with a change. For a field with
  /// Control::max_bytes, it also returns the text at each keystroke.
  std::optional<TextChange> edit_text(const Control& field, bool start);
  [[nodiscard]] bool is_editing(const std::string& name) const { return text_edit_ && text_edit_->field_name == name; }
  [[nodiscard]] bool is_editing_any_field() const { return text_edit_.has_value(); }

  /// Tab has left a person's own words, who may have meant it as an indent and be typing on. While this is set, their
  /// letters are not shortcuts.
  bool tabbed_out_of_free_text = false;

  void change_text(std::string text);
  void finish_text_edit(std::string text, TextEditEnd end);

  // Tooltips: tooltip.cpp.

  /// Shows lines of text near an area, above every layer. If there are several lines, the first is bold.
  void show_tooltip(Rect anchor, std::vector<std::string> lines);

  /// Shows a tooltip once the pointer has rested on an area for a moment.
  void help_on_hover(Rect area, std::string_view help);

  /// Keeps this frame's tooltip off an area, which must be at the left or the bottom of the window.
  void keep_tooltips_off(Rect area);

  // Scrolling: scrolling.cpp.

  /// Draws a panel that scrolls if its content is higher than `area`.
  void scroll(const std::string& name, Rect area, float padding, const Content& content);

  /// These read and set the position of the scrolling panel that is being drawn.
  [[nodiscard]] static float scroll_position();
  void scroll_to(float position);

  /// Whether the panel under the pointer can scroll further in this direction.
  [[nodiscard]] bool can_scroll(bool down) const { return down ? can_scroll_down_ : can_scroll_up_; }

  // Cards, menus and dialogs: layers.cpp.

  void card_background(Rect area, float radius = 10);

  /// Draws a card that floats above the screen but leaves the rest of it usable.
  void overlay(const std::string& name, Rect area, const Content& content);

  /// Menus and dialogs are popups. A popup stays open until the user presses Escape or clicks outside it, or its own
  /// content calls close_popup().
  static void open_menu(const std::string& name);
  static void open_dialog(Dialog dialog);
  static void close_popup();

  /// These draw a popup if it is open. It is as high as its content.
  void menu(const std::string& name, Rect opener, float width, const Content& content);
  void dialog(Dialog dialog, std::string_view title, float width, const Content& content);

  /// Whether a dialog has been drawn in this frame, or in the last one if no frame is under way.
  [[nodiscard]] bool has_dialog() const { return has_dialog_; }
  [[nodiscard]] static bool is_open(Dialog dialog);

  /// Closes whichever dialog is open, in the next pass.
  void request_closing_dialog() { closing_requested_ = true; }

  /// Whether a popup that has been drawn in this frame lies over any of an area.
  [[nodiscard]] bool is_covered(Rect area) const;

 private:
  /// What the current press of the pointer is doing. A touch is undecided until the finger has moved a little.
  enum class Gesture { undecided, scrolling, not_scrolling };

  struct Tooltip {
    Rect anchor;
    std::vector<std::string> lines;
  };

  struct TextEdit {
    std::string field_name;
    bool is_in_imgui = false;  ///< The platform has no text box of its own.
    std::string text;
    bool has_changed = false;  ///< The text has changed since the field was last drawn.
    bool has_caret = false;    ///< ImGui's box has taken the keyboard's focus.
    float box_height = 0;      ///< The height of ImGui's box in the last frame.
    std::optional<TextEditEnd> end;
    bool was_drawn = true;  ///< The field has been drawn in this frame.
  };

  [[nodiscard]] Control in_window_units(Control control) const;
  void edit_in_imgui(const Control& field, bool start);
  void finish_frame_for_text_fields();
  void scroll_by_touch();
  void card_with_shadow(Rect area);
  void draw_tooltip();

  /// Draws a dialog, or a menu if `title` is empty.
  void popup(const std::string& name, const std::function<Rect(float height)>& area_for_height, std::string_view title,
             const Content& content);

  std::vector<Control> controls_;
  Cursor cursor_ = Cursor::arrow;
  std::vector<Rect> covered_areas_;
  bool has_dialog_ = false;
  bool closing_requested_ = false;

  std::optional<Tooltip> tooltip_;
  Rect tooltip_bounds_;
  double pointer_still_since_ = 0;  ///< It is infinite from a press until the pointer next moves.

  Gesture gesture_ = Gesture::not_scrolling;
  unsigned touched_window_ = 0;  ///< ImGui's id for the panel that a finger is scrolling, or scrolled last.
  float fling_speed_ = 0;        ///< The speed at which that panel keeps moving, in layout units per second.
  bool can_scroll_up_ = false;
  bool can_scroll_down_ = false;

  std::optional<TextEdit> text_edit_;
  /// The names of this frame's fields with Control::max_bytes, in order, by ImGui's id for the panel that holds them.
  /// Tab stays within a panel, so that it cannot reach a field behind a dialog.
  std::map<unsigned, std::vector<std::string>> free_text_fields_;
  /// The panel, and the index among its word fields, to which Tab has moved in this frame.
  std::optional<std::pair<unsigned, std::ptrdiff_t>> tab_target_index_;
  std::string field_to_edit_next_;  ///< Tab has chosen this field, and its edit starts when it is next drawn.
};

}  // namespace lateral::ui
