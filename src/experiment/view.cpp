#include "experiment/view.hpp"

#include <array>

namespace lateral::experiment::view {

namespace {

Parameter declare(std::string_view key, std::string_view label, std::string_view help, Domain domain = {},
                  Value default_value = {}) {
  return {.key = key,
          .label = label,
          .help = help,
          .domain = std::move(domain),
          .default_value = std::move(default_value),
          .timing = Timing::view,
          .visibility = Visibility::hidden};
}

}  // namespace

const Parameter figures = declare("figures", "Figures", "The figures on show, joined by _.", TextFormat{}, "");
const Parameter enlarged =
    declare("enlarge", "Enlarged figure", "The one figure that fills the stage.", TextFormat{}, "");
const ChoiceParameter<SurfaceStyle> surface{
    declare("surface", "Surfaces", "How surfaces are drawn."),
    {{SurfaceStyle::solid, "3d", "3-D"}, {SurfaceStyle::heat_map, "map", "Heat map"}},
    SurfaceStyle::solid};
const Parameter turn = declare("turn", "Turn", "The camera's angle round the surfaces, in degrees.",
                               RealRange{.low = -180, .high = 180}, 35.0);
const Parameter tilt = declare("tilt", "Tilt", "The camera's height over the surfaces, in degrees.",
                               RealRange{.low = 0, .high = 90}, 28.0);

const Parameter seeds = declare("seeds", "Seeds", "How many seeds to run, counting up from the link's.",
                                IntegerRange{.low = 1, .high = 1000, .logarithmic = true}, 1.0);
const Parameter sweep =
    declare("sweep", "Sweep", "A key to vary, alone or with its values: beta, or beta_0.5_1_2.", TextFormat{}, "");
const Parameter sweep2 = declare("sweep2", "Second sweep", "A second key to vary, in the same form.", TextFormat{}, "");
const ChoiceParameter<SweepStyle> sweep_as{declare("sweep-as", "Show sweep as", "How a sweep is drawn."),
                                           {{SweepStyle::chart, "chart", "Chart"},
                                            {SweepStyle::surface, "surface", "Surface"},
                                            {SweepStyle::pictures, "pictures", "Pictures"}},
                                           SweepStyle::chart};
const Parameter metric =
    declare("metric", "Metric", "The metric that seeds and sweeps show. The lab's first, if empty.", TextFormat{}, "");
const SwitchParameter claims{declare("claims", "Claims", "Puts the paper's claims to the test."), off_or_on(), false};

const Parameter title = declare("title", "Title", "A teacher's title for the link.",
                                TextFormat{.max_bytes = 1000, .keeps_spaces = true}, "");
const Parameter question = declare("note", "Question", "A teacher's question or note.",
                                   TextFormat{.max_bytes = 40'000, .keeps_spaces = true}, "");
const Parameter controls = declare(
    "controls", "Controls",
    "The only controls to offer (beta_rate), those to hide (-beta_-rate), or none. All, if empty.", TextFormat{}, "");
const ChoiceParameter<ColourScheme> theme{
    declare("theme", "Theme", "The colours of the screen."),
    {{ColourScheme::light, "light", "Light"}, {ColourScheme::dark, "dark", "Dark"}},
    ColourScheme::light};
const SwitchParameter projector{declare("projector", "Projector", "Large type for a lecture hall."), off_or_on(),
                                false};

const Parameter lesson = declare("lesson", "Lesson", "The built-in lesson that is open.", TextFormat{}, "");
const Parameter lesson_text =
    declare("lesson-text", "Own lesson", "A teacher's own lesson, packed.", TextFormat{.max_bytes = 400'000}, "");
const Parameter lesson_step = declare("lesson-step", "Lesson step", "The step of the lesson that is on show.",
                                      IntegerRange{.low = 1, .high = 100}, 1.0);
const SwitchParameter lesson_answer{declare("lesson-answer", "Lesson answer", "Shows that step's answer."), off_or_on(),
                                    false};

std::span<const Parameter* const> all() {
  static const auto parameters = std::to_array<const Parameter*>(
      {&figures, &enlarged,  &surface, &turn,        &tilt,        &seeds,        &sweep,
       &sweep2,  &sweep_as,  &metric,  &claims,      &title,       &question,     &controls,
       &theme,   &projector, &lesson,  &lesson_text, &lesson_step, &lesson_answer});
  return parameters;
}

}  // namespace lateral::experiment::view
