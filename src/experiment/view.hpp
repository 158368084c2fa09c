#pragma once

#include <span>

#include "settings/choice.hpp"

/// The parameters that every lab has and that change only what is shown. A link holds them, but its check does not
/// cover them.
namespace lateral::experiment::view {

enum class SurfaceStyle { solid, heat_map };
enum class SweepStyle { chart, surface, pictures };
enum class ColourScheme { light, dark };

// Which figures are shown, and how.
extern const Parameter figures;
extern const Parameter enlarged;
extern const ChoiceParameter<SurfaceStyle> surface;
extern const Parameter turn;
extern const Parameter tilt;

// Batches of runs.
extern const Parameter seeds;
extern const Parameter sweep;
extern const Parameter sweep2;
extern const ChoiceParameter<SweepStyle> sweep_as;
extern const Parameter metric;
extern const SwitchParameter claims;

// What a teacher has set.
extern const Parameter title;
extern const Parameter question;
extern const Parameter controls;
extern const Parameter lesson;
extern const Parameter lesson_text;
extern const Parameter lesson_step;
extern const SwitchParameter lesson_answer;

// The viewer's preferences.
extern const ChoiceParameter<ColourScheme> theme;
extern const SwitchParameter projector;

/// The keys of the figures that batches add to a lab's own.
inline constexpr std::string_view seeds_figure = "seeds";
inline constexpr std::string_view spread_figure = "spread";
inline constexpr std::string_view sweep_figure = "sweep";

/// The value of `controls` that hides the whole column of controls.
inline constexpr std::string_view no_controls = "none";

/// All the parameters above, in the order in which a link lists them.
std::span<const Parameter* const> all();

}  // namespace lateral::experiment::view
