#define JSON_NO_IO

#include "session/json_formats.hpp"

#include <nlohmann/json.hpp>

namespace lateral::session {

namespace {

using Json = nlohmann::json;
using experiment::view::ColourScheme;

Json json_of(const Answer& answer) {
  const Question& question = answer.question;
  return {{"assignment", question.assignment_id},
          {"assignment_title", question.assignment_title},
          {"step", question.step},
          {"step_title", question.step_title},
          {"question", question.text},
          {"answer", answer.text},
          {"run", answer.run},
          {"run_holds_data", answer.run_holds_data},
          {"solution_was_shown", answer.solution_was_shown ? Json(*answer.solution_was_shown) : Json()},
          {"written_at", answer.written_at}};
}

/// Reads an integer. A floating-point number is refused, because converting a huge one to an integer is undefined
/// behaviour.
template <typename Integer>
Integer integer_from(const Json& json) {
  if (!json.is_number_integer()) throw std::invalid_argument("not an integer");
  return json.get<Integer>();
}

Answer answer_from(const Json& json) {
  const Json& shown = json.at("solution_was_shown");
  return {.question = {json.at("assignment"), integer_from<int>(json.at("step")), json.at("assignment_title"),
                       json.at("step_title"), json.at("question")},
          .text = json.at("answer"),
          .run = json.at("run"),
          .run_holds_data = json.at("run_holds_data"),
          .solution_was_shown = shown.is_null() ? std::nullopt : std::optional(shown.get<bool>()),
          .written_at = integer_from<std::int64_t>(json.at("written_at"))};
}

Work work_from(const Json& json) {
  Work work{.name = json.at("name")};
  for (const Json& answer : json.at("answers")) work.answers.push_back(answer_from(answer));
  for (const auto& [id, value] : json.at("long_values").items()) work.long_values.add(id, value);
  return work;
}

SavedTab tab_from(const Json& json) {
  return {
      .address = json.at("address"),
      .current = json.at("current"),
      .undo = json.at("undo"),
      .redo = json.at("redo"),
      .hand_in = json.at("hand_in"),
      .work_id = json.at("work_id"),
      .solutions_shown = json.at("solutions_shown"),
      .preferences = {json.at("dark").get<bool>() ? ColourScheme::dark : ColourScheme::light, json.at("large_type")}};
}

template <typename Result>
std::optional<Result> read_json(std::string_view json, Result (*convert)(const Json&)) {
  try {
    return convert(Json::parse(json));
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string write_json(const Answer& answer) {
  return dump(json_of(answer));
}

std::string write_json(const Work& work) {
  Json json{{"name", work.name}, {"answers", Json::array()}, {"long_values", Json::object()}};
  for (const Answer& answer : work.answers) json["answers"].push_back(json_of(answer));
  for (const auto& [id, value] : work.long_values.by_id()) json["long_values"][id] = *value;
  return dump(json);
}

std::string write_json(const SavedTab& tab) {
  return dump({{"address", tab.address},
               {"current", tab.current},
               {"undo", tab.undo},
               {"redo", tab.redo},
               {"hand_in", tab.hand_in},
               {"work_id", tab.work_id},
               {"solutions_shown", tab.solutions_shown},
               {"dark", tab.preferences.colours == ColourScheme::dark},
               {"large_type", tab.preferences.large_type}});
}

std::optional<Answer> read_answer_json(std::string_view json) {
  return read_json(json, answer_from);
}

std::optional<Work> read_work_json(std::string_view json) {
  return read_json(json, work_from);
}

std::optional<SavedTab> read_tab_json(std::string_view json) {
  return read_json(json, tab_from);
}

}  // namespace lateral::session
