#pragma once

#include <span>

#include "lab/parameter.hpp"

/// The view parameters that every lab has. They are in the link, outside the check.
namespace lateral::experiment::view {

extern const lab::Parameter figures;
extern const lab::Parameter enlarged;
extern const lab::Parameter surface;
extern const lab::Parameter turn;
extern const lab::Parameter tilt;

extern const lab::Parameter seeds;
extern const lab::Parameter sweep;
extern const lab::Parameter sweep2;
extern const lab::Parameter sweep_as;
extern const lab::Parameter metric;
extern const lab::Parameter claims;

extern const lab::Parameter title;
extern const lab::Parameter note;
extern const lab::Parameter controls;
extern const lab::Parameter theme;
extern const lab::Parameter projector;

extern const lab::Parameter lesson;
extern const lab::Parameter lesson_text;
extern const lab::Parameter lesson_step;
extern const lab::Parameter lesson_answer;
extern const lab::Parameter answers;

/// The keys of the figures that batches add to a lab's own.
inline constexpr std::string_view seeds_figure = "seeds";
inline constexpr std::string_view spread_figure = "spread";
inline constexpr std::string_view sweep_figure = "sweep";

std::span<const lab::Parameter* const> all();

}  // namespace lateral::experiment::view
