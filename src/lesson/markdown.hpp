#pragma once

#include "lesson/lesson.hpp"

namespace lateral::lesson {

struct MarkdownBlock {
  Block block;
  int level = 0;  ///< A heading's level, from 1. It is 0 for other blocks.
};

/// Reads CommonMark into a flat list of blocks. HTML is left as text, and a link to another site becomes text followed
/// by its address.
std::vector<MarkdownBlock> read_markdown(std::string_view markdown);

}  // namespace lateral::lesson
