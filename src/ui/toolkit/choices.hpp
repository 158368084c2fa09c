#pragma once

#include "ui/toolkit/toolkit.hpp"

namespace lateral::ui {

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

float width_of_segments(const Toolkit& toolkit, const OptionList& list);

/// Draws the options. Returns the index of the one that the user has just picked, unless it was chosen already.
std::optional<std::size_t> choose_index(Toolkit& toolkit, Rect area, ChoiceStyle style, const OptionList& list);

/// Like choose_index(), but returns the value that the picked option stands for.
template <typename Meaning>
std::optional<Meaning> choose(Toolkit& toolkit, Rect area, ChoiceStyle style, const Choices<Meaning>& choices) {
  return choose_index(toolkit, area, style, choices).transform([&](std::size_t index) {
    return choices.meaning_at(index);
  });
}

}  // namespace lateral::ui
