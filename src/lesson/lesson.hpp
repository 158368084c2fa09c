#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lateral::lesson {

inline constexpr std::size_t longest_lesson = 200'000;

/// A stretch of text in one style. It is only ever text: markup in it means nothing.
struct Span {
  std::string text;
  bool strong = false;
  bool emphasis = false;
  bool code = false;
  std::string edit;  ///< The link text that a click on it applies, if any.
  std::string fact;  ///< What it states about the run, for a test to check: "error_ratio", "rmse < b.rmse".
  bool operator==(const Span&) const = default;
};

struct Block {
  enum class Kind { paragraph, bullet, heading, equation, question };
  Kind kind = Kind::paragraph;
  std::vector<Span> spans;
  bool operator==(const Block&) const = default;
};

struct Part {
  std::string link;  ///< A prompt's is a whole link. An answer's is an edit of its prompt's.
  std::vector<Block> blocks;
};

struct Step {
  std::string title;
  Part prompt;
  std::optional<Part> answer;
};

struct Lesson {
  std::string key;
  std::string title;
  std::string summary;
  std::vector<Step> steps;  ///< At least one.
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
/// Throws BadInput. Whether its links can be run is for the caller to find out.
Lesson read_lesson(std::string_view markdown);

/// The lessons in src/lesson/lessons.
std::span<const Lesson> built_in();

}  // namespace lateral::lesson
