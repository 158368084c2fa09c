#include "experiment/view_keys.hpp"
#include "ui/parts/parameters.hpp"

namespace lateral::ui {
namespace {

void pick(Ui& ui, Rect& flow, const Choices& choices, decltype(segments)* control) {
  if (const auto picked = control(ui.kit, flow.take_top(36).inset(0, 3), choices)) ui.set(choices.name, *picked);
}

void draw_seeds(Ui& ui, Rect& flow) {
  draw_section(ui, flow, "Many seeds", "One run may be luck. Repeat it from other random starts to see the spread.");
  pick(ui, flow,
       {.name = "seeds",
        .options = {{"1", "One"}, {"20", "20"}, {"100", "100"}, {"1000", "1,000"}},
        .chosen = write_value(ui.session.view()[view::seeds])},
       segments);
}

/// A sweep is spelt `beta`, or `beta_0.5_1_2` with its values.
void draw_variation(Ui& ui, Rect& flow, const Parameter& sweep, std::string nothing) {
  const std::string& spelt = ui.session.view().text(sweep);
  const std::size_t split = std::min(spelt.find('_'), spelt.size());
  Choices keys{std::string(sweep.key), std::string(sweep.label), {{"", std::move(nothing)}}, spelt.substr(0, split)};
  for (const Parameter* parameter : ui.lab().parameters) {
    if (parameter->timing == Timing::view || parameter->visibility == Visibility::hidden ||
        std::holds_alternative<TextFormat>(parameter->domain) || !ui.session.settings().applies(*parameter)) {
      continue;
    }
    keys.options.push_back({std::string(parameter->key), text::format("{} {}", parameter->label, parameter->symbol)});
  }
  pick(ui, flow, keys, dropdown);
  if (spelt.empty()) return;

  const std::string values = text::replace_all(spelt.substr(std::min(split + 1, spelt.size())), "_", " ");
  const Control box{"field:" + keys.name, "Values, with spaces between", Control::Role::field, values,
                    flow.take_top(32).inset(0, 2)};
  const auto typed = field(ui.kit, box, values.empty() ? "Automatic values, or type: 1 2 4" : values, Align::left);
  if (!typed) return;
  // A comma between values is never decimal, as on the command line.
  const std::string spaced = text::replace_all(*typed, ",", " ");
  std::string respelt = keys.chosen;
  for (const std::string_view value : text::split(spaced, ' ')) {
    if (!value.empty()) respelt.append("_").append(value);
  }
  ui.set(sweep.key, respelt);
}

}  // namespace

void draw_batches(Ui& ui, Rect& flow) {
  draw_seeds(ui, flow);
  flow.top += 14;
  draw_section(ui, flow, "Sweep",
               "Run to the end for each value of one or two settings. Click a result to open that run.");
  draw_variation(ui, flow, view::sweep, "Vary nothing");
  if (!ui.session.view().text(view::sweep).empty()) {
    flow.top += 6;
    draw_variation(ui, flow, view::sweep2, "And nothing else");
    flow.top += 6;
    pick(ui, flow, choices_of(ui, view::sweep_as), segments);
  }
  flow.top += 14;
  draw_section(ui, flow, "Judged by", experiment::chosen_metric(ui.session.experiment()).help);
  pick(ui, flow, choices_of(ui, view::metric), dropdown);
}

}  // namespace lateral::ui
