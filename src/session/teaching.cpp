#include "session/teaching.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "experiment/edit.hpp"
#include "experiment/view.hpp"
#include "io/pack.hpp"

namespace lateral::session {

namespace key = experiment::view;

namespace {

/// What is about the class, and not about the experiment.
constexpr std::array room_keys{&key::lesson, &key::lesson_text, &key::lesson_step, &key::lesson_answer, &key::answers,
                               &key::title,  &key::note,        &key::theme,       &key::projector};

std::shared_ptr<const lesson::Lesson> lesson_in(const Settings& view) {
  if (const std::string& packed = view.text(key::lesson_text); !packed.empty()) {
    return std::make_shared<const lesson::Lesson>(lesson::read_lesson(io::unpack(packed)));
  }
  const std::string wanted = text::lower(view.text(key::lesson));
  if (wanted.empty()) return nullptr;
  std::vector<std::string> keys;
  for (const lesson::Lesson& lesson : lesson::built_in()) {
    if (lesson.key == wanted) return std::make_shared<const lesson::Lesson>(lesson);
    keys.push_back(lesson.key);
  }
  throw BadInput("lesson cannot be {}. It must be {}.", text::quote(wanted), text::list(keys, "or"));
}

void check_links(const Place& place, lab::Labs labs) {
  const lesson::Step& step = place.present();
  try {
    const experiment::Experiment experiment = link_at(place, {}, labs).experiment;
    for (const lesson::Block& block : (place.answered ? *step.answer : step.prompt).blocks) {
      for (const lesson::Span& span : block.spans) {
        if (experiment::is_whole_link(span.edit)) {
          experiment::read_link(span.edit, labs);
        } else if (!span.edit.empty()) {
          experiment::edited(experiment, span.edit);
        }
      }
    }
  } catch (const BadInput& problem) {
    throw BadInput("In the lesson's step {}: {}", text::quote(step.title), problem.what());
  }
}

/// Each answer is a line that starts with what it answers, as in "pca 2: ", so those to other lessons are kept.
std::string answer_label(const Settings& view) {
  std::string lesson = text::lower(view.text(key::lesson));
  if (const std::string& own = view.text(key::lesson_text); !own.empty()) {
    Hash hash;
    hash.add(own);
    lesson = text::format("own-{:08x}", hash.value());
  }
  return lesson.empty() ? "question: " : text::format("{} {}: ", lesson, view.integer(key::lesson_step));
}

}  // namespace

std::optional<Place> Place::next() const {
  if (!answered && present().answer) return Place{lesson, step, true};
  if (step + 1 == std::ssize(lesson->steps)) return std::nullopt;
  return Place{lesson, step + 1};
}

std::optional<Place> Place::previous() const {
  if (answered) return Place{lesson, step};
  if (step == 0) return std::nullopt;
  return Place{lesson, step - 1, lesson->steps[step - 1].answer.has_value()};
}

Place place_in(const Settings& view) {
  Place place{lesson_in(view), view.integer(key::lesson_step) - 1};
  if (!place.lesson) return {};
  if (place.step >= std::ssize(place.lesson->steps)) {
    throw BadInput("lesson-step cannot be {}. This lesson has {} steps.", place.step + 1, place.lesson->steps.size());
  }
  place.answered = view.text(key::lesson_answer) == "on" && place.present().answer;
  return place;
}

void keep_room(const Settings& from, Settings& to) {
  for (const Parameter* kept : room_keys) {
    if (from[*kept] != kept->default_value) to.set(*kept, from[*kept]);
  }
}

experiment::Link read_link_or_lesson(std::string_view link, lab::Labs labs) {
  const std::vector<experiment::Field> fields = experiment::split_fields(experiment::fragment_of(link));
  const auto is_about_room = [](const experiment::Field& field) {
    return std::ranges::count(room_keys, field.key, &Parameter::key) > 0;
  };
  if (fields.empty() || !std::ranges::all_of(fields, is_about_room)) return experiment::read_link(link, labs);
  experiment::Experiment room{.lab = labs.front()};
  experiment::apply(room, fields);
  const Place place = place_in(room.view);
  return place.lesson ? link_at(place, room.view, labs) : experiment::read_link(link, labs);
}

experiment::Link link_at(const Place& place, const Settings& view, lab::Labs labs) {
  const lesson::Step& step = place.present();
  experiment::Link link = experiment::read_link(step.prompt.link, labs);
  if (place.answered && experiment::is_whole_link(step.answer->link)) {
    link = experiment::read_link(step.answer->link, labs);
  } else if (place.answered) {
    // An answer without a step of its own plays from the start.
    link.experiment.step.reset();
    link = experiment::read_link(experiment::write_link(link.experiment), labs, step.answer->link);
  }
  Settings& shown = link.experiment.view;
  keep_room(view, shown);
  shown.set(key::lesson_step, place.step + 1.0);
  shown.set(key::lesson_answer, place.answered ? "on" : "off");
  return link;
}

Settings with_lesson(Settings view, std::string_view lesson) {
  for (const Parameter* cleared : {&key::lesson_text, &key::lesson_step, &key::lesson_answer}) {
    view.set(*cleared, cleared->default_value);
  }
  view.set(key::lesson, std::string(lesson));
  return view;
}

Settings with_own_lesson(Settings view, std::string_view markdown, lab::Labs labs) {
  const Place first{std::make_shared<const lesson::Lesson>(lesson::read_lesson(markdown))};
  for (std::optional<Place> place = first; place; place = place->next()) check_links(*place, labs);
  view = with_lesson(std::move(view), "");
  view.set(key::lesson_text, io::pack(markdown));
  return view;
}

std::string answer_in(const Settings& view) {
  const std::string label = answer_label(view);
  for (const std::string_view line : text::split(view.text(key::answers), '\n')) {
    if (line.starts_with(label)) return std::string(line.substr(label.size()));
  }
  return {};
}

std::string answers_with(const Settings& view, std::string_view answer) {
  const std::string label = answer_label(view);
  std::vector<std::string> lines;
  for (const std::string_view line : text::split(view.text(key::answers), '\n')) {
    if (!line.starts_with(label)) lines.emplace_back(line);
  }
  if (!answer.empty()) lines.push_back(label + text::replace_all(answer, "\n", " "));
  return text::join(lines, "\n");
}

}  // namespace lateral::session
