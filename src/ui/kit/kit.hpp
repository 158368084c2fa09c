#pragma once

#include <functional>

#include "ui/kit/icons.hpp"
#include "ui/kit/theme.hpp"
#include "ui/platform.hpp"

namespace lateral::ui {

enum class Dialog { about, gallery, lessons, open, qr_code, share, shortcuts, table };

/// What the user is doing to a control.
struct Touch {
  bool hovered = false;
  bool focused = false;   ///< By the keyboard.
  bool pressed = false;   ///< Clicked, tapped or activated with a key.
  bool began = false;     ///< The pointer has just gone down on it.
  bool dragged = false;   ///< The pointer is held, and is not a finger that may yet scroll.
  bool released = false;  ///< It has just been let go, anywhere.
};

/// What controls are built from, on top of ImGui: sensing, text, scrolling and layers. Layout is by cutting Rects.
class Kit {
 public:
  explicit Kit(Platform& services) : platform(services), canvas(services.typesetter()) {}

  Platform& platform;
  ScreenCanvas canvas;
  const Theme* theme = &light_theme();
  Rect window;
  float zoom = 1;  ///< Window units in one unit of layout.

  void begin(Renderer& renderer);
  void end();

  /// Makes an area a control, and rings it while it has the keyboard's focus.
  Touch sense(const Control& control, Cursor cursor = Cursor::hand);

  /// Lists something that can only be read among the controls.
  void announce(const Control& status) { controls_.push_back(in_window_units(status)); }

  /// While it lives, controls may bear names that are also used elsewhere.
  struct Group {
    explicit Group(const std::string& name);
    ~Group();
    Group(const Group&) = delete;
    Group& operator=(const Group&) = delete;
  };

  /// The arrow keys pressed in the control that was sensed last, as a direction. They then do not move the focus.
  static Point arrows(bool vertical_too);

  /// Keeps a finger's drag for the control that is held, so that it does not scroll.
  void keep_drag() { gesture_ = Gesture::other; }

  /// Makes sure that lifting a finger that has done nothing yet is not a tap.
  void abandon_touch() const;

  /// Where the pointer is, if nothing covers the layer that is being drawn.
  [[nodiscard]] static std::optional<Point> pointer();
  [[nodiscard]] static Point pointer_anywhere();
  [[nodiscard]] static bool by_finger();
  [[nodiscard]] static bool pointer_is_down();

  /// One line, cut to fit.
  void label(Rect area, std::string_view text, const Type& type);

  /// Wrapped text, taken off the top of `flow`. True if all of it was shown.
  bool paragraph(Rect& flow, std::string_view text, const Type& type, std::size_t most_lines = 1000);
  [[nodiscard]] float height_of(std::string_view text, const Type& type, float width,
                                std::size_t most_lines = 1000) const;

  /// A paragraph that is also announced.
  void status(Rect& flow, const std::string& name, const std::string& text, const Type& type);

  void card(Rect area, float radius = 10);

  /// Shows lines of text near an area, above everything. The first is stressed if there are several.
  void tip(Rect near, std::vector<std::string> lines);

  /// A tip that shows once the pointer has rested on an area.
  void explain(Rect area, std::string_view help);

  /// Content takes what it needs off the top of the Rect that it is given.
  using Content = std::function<void(Rect& flow)>;

  void scroll(const std::string& name, Rect area, float padding, const Content& content);

  /// These are about the content that is being drawn.
  [[nodiscard]] static float scrolled();
  void scroll_to(float depth);

  /// A card that floats above the rest without blocking it.
  void overlay(const std::string& name, Rect area, const Content& content);

  /// Menus and dialogs stay open until Escape, a click outside, or `close` from within. They take their content's
  /// height.
  static void open_menu(const std::string& name);
  static void open_dialog(Dialog dialog);
  static void close();
  void menu(const std::string& name, Rect opener, float width, const Content& content);
  void dialog(Dialog dialog, std::string_view title, float width, const Content& content);

  /// Whether a menu or a dialog that has been drawn in this frame lies over an area.
  [[nodiscard]] bool covers(Rect area) const;

  /// Keeps this frame's tip off an area at the left or the bottom.
  void keep_tips_off(Rect area);

  /// The text that the user has just entered in a field. Editing starts when `start` is set.
  std::optional<std::string> entry(const Control& field, bool start);
  [[nodiscard]] bool entering(const std::string& name) const { return entering_ == name; }
  void finish_entry(std::optional<std::string> text);

  /// The controls of the last frame, in the window's units.
  [[nodiscard]] const std::vector<Control>& controls() const { return controls_; }

  [[nodiscard]] Rect in_window_units(Rect area) const {
    return {area.left * zoom, area.top * zoom, area.right * zoom, area.bottom * zoom};
  }

  /// Whether the wheel would scroll something now.
  [[nodiscard]] bool can_scroll(bool down) const { return down ? scrolls_down_ : scrolls_up_; }

  /// Whether the keyboard's focus is on the page's first or last control.
  [[nodiscard]] bool focus_at_end(bool last) const;

  /// Something is moving or about to appear, so another frame is due.
  bool restless = false;

  /// A layer has changed its size, so this frame should be laid out again before it is shown.
  bool unsettled = false;

 private:
  enum class Gesture { undecided, vertical, other };
  struct Tip {
    Rect near;
    std::vector<std::string> lines;
  };

  [[nodiscard]] Control in_window_units(Control control) const;
  void follow_finger();
  void raised(Rect area);
  void draw_tip();
  void popup(const std::string& name, const std::function<Rect(float height)>& place, std::string_view title,
             const Content& content);

  std::vector<Control> controls_;
  Cursor cursor_ = Cursor::arrow;
  std::optional<Tip> tip_;
  Rect room_for_tips_;
  std::vector<Rect> covered_;
  double rested_since_ = 0;
  Gesture gesture_ = Gesture::other;
  unsigned flung_ = 0;  ///< The window that a finger is scrolling.
  float fling_speed_ = 0;
  bool scrolls_up_ = false;
  bool scrolls_down_ = false;
  std::string entering_;
  bool entering_here_ = false;
  std::string draft_;
  std::optional<std::string> entered_;
};

}  // namespace lateral::ui
