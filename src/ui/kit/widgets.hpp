#pragma once

#include "ui/kit/kit.hpp"

namespace lateral::ui {

struct Button {
  enum class Style { quiet, outlined, inviting, primary, chip };
  std::string name;
  std::string label;
  Icon icon = Icon::none;
  std::string help;  ///< Also the spoken label of a button that is only an icon.
  Style style = Style::quiet;
  bool on = false;
  bool enabled = true;
  bool opens = false;  ///< It ends in a chevron.
};

float width_of(const Kit& kit, const Button& spec);
bool button(Kit& kit, Rect area, const Button& spec);

/// What a control that offers a choice shows. Each option is a control named `name=key`.
struct OptionList {
  struct Item {
    std::string key;
    std::string label;
  };

  std::string name;
  std::vector<Item> items;
  std::optional<std::size_t> chosen;
  std::string unlisted_label;  ///< A dropdown shows this if none of its options is chosen.
};

/// An OptionList in which each option stands for a C++ value, so that no caller compares keys.
template <typename Meaning>
class Choices : public OptionList {
 public:
  struct Option {
    Meaning meaning;
    std::string_view key;
    std::string_view label;
  };

  Choices(std::string_view control_name, Meaning current, std::initializer_list<Option> options = {})
      : OptionList{.name = std::string(control_name)}, current_(std::move(current)) {
    for (const Option& option : options) add(option);
  }

  void add(const Option& option) {
    if (option.meaning == current_) chosen = items.size();
    items.push_back({std::string(option.key), std::string(option.label)});
    meanings_.push_back(option.meaning);
  }

  [[nodiscard]] const Meaning& meaning_at(std::size_t index) const { return meanings_[index]; }

 private:
  Meaning current_;
  std::vector<Meaning> meanings_;
};

enum class ChoiceStyle { segments, tabs, dropdown };

float width_of_segments(const Kit& kit, const OptionList& list);

/// Draws the options. Returns the index of the one that the user has just picked, unless it was chosen already.
std::optional<std::size_t> choose_index(Kit& kit, Rect area, ChoiceStyle style, const OptionList& list);

/// Like choose_index(), but returns the value that the picked option stands for.
template <typename Meaning>
std::optional<Meaning> choose(Kit& kit, Rect area, ChoiceStyle style, const Choices<Meaning>& choices) {
  return choose_index(kit, area, style, choices).transform([&](std::size_t index) {
    return choices.meaning_at(index);
  });
}

/// The ground of a card that is one of several to choose from.
void choice_card(Kit& kit, Rect area, bool chosen, const Touch& touch);

/// A row of a menu, taken off the top of `flow`.
bool menu_item(Kit& kit, Rect& flow, const Button& spec);

/// A label with a switch at its right. True when it is flipped.
bool toggle(Kit& kit, Rect area, const Button& spec);

/// A slider's movement: by the pointer to a share of its length, or by a key one notch either way.
struct Slide {
  float share = 0;
  int notches = 0;
  bool finished = true;
};
std::optional<Slide> slider(Kit& kit, const Control& control, float share);

/// The part of a slider's area along which its knob moves.
inline Rect slider_track(Rect area) {
  return area.inset(7, area.height() / 2 - 2);
}

/// Shows `shown`, as a hint if there is no value, and edits the control's value when pressed.
std::optional<std::string> field(Kit& kit, const Control& control, std::string_view shown, Align align);

/// A small rounded label in one colour.
float width_of_badge(const Kit& kit, std::string_view text, Icon icon = Icon::none);
void badge(Kit& kit, Rect area, std::string_view text, Colour colour, Icon icon = Icon::none);

}  // namespace lateral::ui
