#pragma once

#include <span>

#include "settings/parameter.hpp"

/// The view parameters that every lab has. They are in the link, outside the check.
namespace lateral::experiment::view {

extern const Parameter figures;
extern const Parameter enlarged;
extern const Parameter surface;
extern const Parameter turn;
extern const Parameter tilt;

extern const Parameter seeds;
extern const Parameter sweep;
extern const Parameter sweep2;
extern const Parameter sweep_as;
extern const Parameter metric;
extern const Parameter claims;

extern const Parameter title;
extern const Parameter note;
extern const Parameter controls;
extern const Parameter theme;
extern const Parameter projector;

extern const Parameter lesson;
extern const Parameter lesson_text;
extern const Parameter lesson_step;
extern const Parameter lesson_answer;
extern const Parameter answers;

/// The keys of the figures that batches add to a lab's own.
inline constexpr std::string_view seeds_figure = "seeds";
inline constexpr std::string_view spread_figure = "spread";
inline constexpr std::string_view sweep_figure = "sweep";

std::span<const Parameter* const> all();

}  // namespace lateral::experiment::view
