#pragma once

#include "lesson/lesson.hpp"

namespace lateral::lesson {

struct MarkdownBlock {
  Block block;
  int level = 0;  ///< Of a heading.
};

/// CommonMark as a flat list of blocks. HTML is left as text, and a link that leaves Lateral is spelt out.
std::vector<MarkdownBlock> read_markdown(std::string_view markdown);

}  // namespace lateral::lesson
