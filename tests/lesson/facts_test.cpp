// Walks every built-in lesson, and checks what its text states against the runs.
#include <algorithm>

#include "experiment/fields.hpp"
#include "experiment/view_keys.hpp"
#include "support/session.hpp"

using namespace lateral;
using namespace lateral::experiment;

namespace {

/// Each seed's outcomes: at the link's step, or at the end for a link with several seeds, as on the screen.
using Evidence = std::vector<std::vector<RunResult>>;

const Evidence& evidence_for(const Experiment& experiment) {
  static std::map<std::string, Evidence> known;
  Sweep sweep = seeds_in_view(experiment);
  if (sweep.seeds() == 1) {
    Experiment at_step = sweep.base();
    at_step.step = experiment.step;
    sweep = Sweep(at_step, {}, 1);
  }
  Evidence& evidence = known[text::format("{} {}", write_link(sweep.base()), sweep.seeds())];
  for (int seed = static_cast<int>(evidence.size()); seed < sweep.seeds(); ++seed) {
    evidence.push_back(testing::run(write_link(sweep.experiment(seed))).run_results);
  }
  return evidence;
}

/// A number, a metric's median such as `b.rmse`, or a run's `step` or `diverged` (the count of seeds that did).
double value_of_term(const Experiment& experiment, std::string_view word) {
  if (const auto number = text::to_number(word)) return *number;
  const Column column = read_column(word);
  std::vector<double> values;
  for (const std::vector<RunResult>& run_results : evidence_for(experiment)) {
    const auto outcome = std::ranges::find(run_results, column.run, &RunResult::index);
    REQUIRE(outcome != run_results.end());
    if (column.metric == "diverged") {
      values.push_back(outcome->diverged ? 1 : 0);
    } else {
      values.push_back(column.metric == "step" ? static_cast<double>(outcome->step)
                                               : value_for_ranking(*experiment.lab, run_results, word));
    }
  }
  return column.metric == "diverged" ? static_cast<double>(std::ranges::count(values, 1)) : summarise(values).median;
}

/// One term, or two joined by `/`, `*` or `-`.
double value_of_side(const Experiment& experiment, std::span<const std::string_view> words) {
  const double first = value_of_term(experiment, words[0]);
  if (words.size() == 1) return first;
  REQUIRE(words.size() == 3);
  const double second = value_of_term(experiment, words[2]);
  if (words[1] == "-") return first - second;
  return words[1] == "/" ? first / second : first * second;
}

/// Whether the first number in the text is this value, to as many decimals as the text gives.
bool text_states_value(const std::string& words, double value) {
  const std::string plain = text::replace_all(text::replace_all(words, ",", ""), "−", "-");
  const std::size_t first = plain.find_first_of("-0123456789");
  if (first == std::string::npos) return false;
  const std::string digits = plain.substr(first, plain.find_first_not_of("-0123456789.", first) - first);
  const std::size_t point = digits.find('.');
  const double unit = point == std::string::npos ? 1 : std::pow(0.1, digits.size() - point - 1);
  return std::abs(text::to_number(digits).value() - value * (plain.contains('%') ? 100 : 1)) <= unit / 2;
}

/// A fact is clauses joined by ", ": each a comparison, or a value that the text must state.
bool holds(const Experiment& experiment, const std::string& words, std::string_view fact) {
  return std::ranges::all_of(text::split(fact, ','), [&](std::string_view clause) {
    const std::vector<std::string_view> parts = text::split(text::trim(clause), ' ');
    const auto sign = std::ranges::find_if(parts, [](std::string_view part) { return part == "<" || part == ">"; });
    const double left = value_of_side(experiment, {parts.begin(), sign});
    const double right = sign == parts.end() ? 0 : value_of_side(experiment, {sign + 1, parts.end()});
    const bool is_true =
        sign == parts.end() ? text_states_value(words, left) : left != right && (left < right) == (*sign == "<");
    if (!is_true) MESSAGE(text::format("For \"{}\", {} is {}", words, clause, left));
    return is_true;
  });
}

/// Returns the number of facts that it checked.
int check_part(const lesson::Part& part, const Experiment& experiment, bool is_answer) {
  int facts = 0;
  for (const lesson::Block& block : part.blocks) {
    for (const lesson::Span& span : block.spans) {
      CAPTURE(span.text);
      const Experiment after_click =
          is_whole_link(span.edit) ? testing::read(span.edit).experiment : with_link_text(experiment, span.edit);
      make_plans(after_click);
      check_view(after_click, all_labs());
      if (!span.fact.empty()) {
        CHECK(holds(after_click, span.text, span.fact));
        ++facts;
      } else if (is_answer && span.edit.empty() && block.kind != lesson::Block::Kind::equation) {
        CHECK_MESSAGE(span.text.find_first_of("0123456789") == std::string::npos,
                      "A number in an answer must be a fact.");
      }
    }
  }
  return facts;
}

}  // namespace

TEST_CASE("a false fact is caught") {
  const Experiment experiment = testing::read("preset=experts-compare&epochs=20").experiment;
  CHECK(holds(experiment, "2.31", "row_sum"));
  CHECK(holds(experiment, "", "rmse < b.rmse, b.diverged < 1"));
  CHECK_FALSE(holds(experiment, "2.32", "row_sum"));
  CHECK_FALSE(holds(experiment, "", "rmse / b.rmse > 1"));
}

TEST_CASE("every step of every lesson opens, shows its figures and tells the truth") {
  for (const lesson::Lesson& lesson : lesson::built_in()) {
    CAPTURE(lesson.key);
    testing::TestSession session("lesson=" + lesson.key);
    for (bool more = true; more; session.perform(session::Command::lesson_next)) {
      const session::LessonPosition position = session.state().assignment.position;
      CAPTURE(position.current_step().title);
      CHECK(session.notices().empty());
      const Experiment experiment = session::link_shown_at(position, all_labs()).experiment;
      const auto settings = make_plans(experiment).front().at(experiment.step.value_or(0));
      CHECK(session::figures_in_view(experiment, settings).size() ==
            split_keys(experiment.view.text(view::figures)).size());
      const int facts =
          check_part(position.shows_answer ? *position.current_step().answer : position.current_step().prompt,
                     experiment, position.shows_answer);
      if (position.shows_answer) CHECK(facts > 0);
      more = position.next().has_value();
    }
  }
}
