#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lateral::lesson {

inline constexpr std::size_t max_lesson_bytes = 200'000;

/// A run of text in one style. Any HTML in it is shown as plain text.
struct Span {
  std::string text;
  bool strong = false;
  bool emphasis = false;
  bool code = false;
  std::string edit;  ///< The link text that is applied when the span is clicked. It may be empty.
  std::string fact;  ///< What the span states about the run, for a test to check: "error_ratio", "rmse < b.rmse".
  bool operator==(const Span&) const = default;
};

struct Block {
  enum class Kind { paragraph, bullet, heading, equation, question };
  Kind kind = Kind::paragraph;
  std::vector<Span> spans;
  bool operator==(const Block&) const = default;
};

/// A block's text without its styles.
std::string plain_text(const Block& block);

/// A step's prompt, or its answer.
struct Part {
  std::string link;  ///< For a prompt this is a whole link. For an answer it is usually an edit of the prompt's link.
  std::vector<Block> blocks;
};

struct Step {
  std::string title;
  Part prompt;
  std::optional<Part> answer;
};

struct Lesson {
  std::string key;     ///< It identifies the lesson in links and in answers.
  std::string packed;  ///< For a teacher's own lesson, its Markdown as packed into a link. Otherwise it is empty.
  std::string title;
  std::string summary;
  std::vector<Step> steps;  ///< There is at least one.
};

/// Reads a lesson from Markdown:
///
///     # Title
///     A summary.
///     ## [A step](#preset=masks-fig4&step=0)
///     Prose, in which [a phrase](#beta=3) sets a control.
///     > A question that asks for a prediction.
///     ### [Answer](#step=40000)
///     The error is [1.003](# "error_ratio") times the least possible.
///
/// Throws BadInput. It does not check that the lesson's links can be run.
Lesson read_lesson(std::string_view markdown);

/// The lessons in src/lesson/lessons.
std::span<const Lesson> built_in();

}  // namespace lateral::lesson
