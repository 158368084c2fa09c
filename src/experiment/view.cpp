#include "experiment/view.hpp"

#include <array>

namespace lateral::experiment::view {

using lab::Choice;
using lab::Parameter;
using lab::Real;
using lab::Text;

namespace {

Parameter declare(std::string_view key, std::string_view label, std::string_view help, lab::Domain domain,
                  lab::Value fallback) {
  return {.key = key,
          .label = label,
          .help = help,
          .domain = std::move(domain),
          .fallback = std::move(fallback),
          .timing = lab::Timing::view,
          .place = lab::Place::hidden};
}

Choice off_or_on() {
  return {{{"off", "Off"}, {"on", "On"}}};
}

}  // namespace

const Parameter figures = declare("figures", "Figures", "The figures on show, joined by _.", Text{}, "");
const Parameter enlarged = declare("enlarge", "Enlarged figure", "The one figure that fills the stage.", Text{}, "");
const Parameter surface =
    declare("surface", "Surfaces", "How surfaces are drawn.", Choice{{{"3d", "3-D"}, {"map", "Heat map"}}}, "3d");
const Parameter turn =
    declare("turn", "Turn", "The camera's angle round the surfaces, in degrees.", Real{.low = -180, .high = 180}, 35.0);
const Parameter tilt =
    declare("tilt", "Tilt", "The camera's height over the surfaces, in degrees.", Real{.low = 0, .high = 90}, 28.0);

const Parameter seeds = declare("seeds", "Seeds", "How many seeds to run, counting up from the link's.",
                                lab::Whole{.low = 1, .high = 1000, .logarithmic = true}, 1.0);
const Parameter sweep =
    declare("sweep", "Sweep", "A key to vary, alone or with its values: beta, or beta_0.5_1_2.", Text{}, "");
const Parameter sweep2 = declare("sweep2", "Second sweep", "A second key to vary, in the same form.", Text{}, "");
const Parameter sweep_as =
    declare("sweep-as", "Show sweep as", "How a sweep is drawn.",
            Choice{{{"chart", "Chart"}, {"surface", "Surface"}, {"pictures", "Pictures"}}}, "chart");
const Parameter metric =
    declare("metric", "Metric", "The metric that seeds and sweeps show. The lab's first, if empty.", Text{}, "");
const Parameter claims = declare("claims", "Claims", "Puts the paper's claims to the test.", off_or_on(), "off");

const Parameter title =
    declare("title", "Title", "A teacher's title for the link.", Text{.longest = 300, .prose = true}, "");
const Parameter note =
    declare("note", "Question", "A teacher's question or note.", Text{.longest = 4000, .prose = true}, "");
const Parameter controls =
    declare("controls", "Controls",
            "The only controls to offer (beta_rate), those to hide (-beta_-rate), or none. All, if empty.", Text{}, "");
const Parameter theme =
    declare("theme", "Theme", "The colours of the screen.", Choice{{{"light", "Light"}, {"dark", "Dark"}}}, "light");
const Parameter projector = declare("projector", "Projector", "Large type for a lecture hall.", off_or_on(), "off");

const Parameter lesson = declare("lesson", "Lesson", "The built-in lesson that is open.", Text{}, "");
const Parameter lesson_text =
    declare("lesson-text", "Own lesson", "A teacher's own lesson, packed.", Text{.longest = 400'000}, "");
const Parameter lesson_step = declare("lesson-step", "Lesson step", "The step of the lesson that is on show.",
                                      lab::Whole{.low = 1, .high = 100}, 1.0);
const Parameter lesson_answer =
    declare("lesson-answer", "Lesson answer", "Shows that step's answer.", off_or_on(), "off");
const Parameter answers =
    declare("answers", "Answers", "A student's answers, one on each line, after the name of what it answers.",
            Text{.longest = 20'000, .prose = true}, "");

std::span<const Parameter* const> all() {
  static constexpr std::array parameters{&figures,     &enlarged,      &surface,  &turn,      &tilt,   &seeds,
                                         &sweep,       &sweep2,        &sweep_as, &metric,    &claims, &title,
                                         &note,        &controls,      &theme,    &projector, &lesson, &lesson_text,
                                         &lesson_step, &lesson_answer, &answers};
  return parameters;
}

}  // namespace lateral::experiment::view
