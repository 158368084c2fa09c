#include "lesson/markdown.hpp"

#include <md4c.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace lateral::lesson {

namespace {

std::string decode_entities(std::string_view source) {
  using Pair = std::pair<std::string_view, std::string_view>;
  constexpr std::array entities{Pair{"&lt;", "<"}, Pair{"&gt;", ">"}, Pair{"&quot;", "\""}, Pair{"&nbsp;", "\u00A0"},
                                Pair{"&amp;", "&"}};
  std::string result(source);
  for (const auto& [entity, letter] : entities) result = text::replace_all(result, entity, letter);
  return result;
}

std::string attribute_text(const MD_ATTRIBUTE& attribute) {
  return decode_entities({attribute.text, attribute.size});
}

/// Turns md4c's nested events into a flat list of blocks.
struct BlockCollector {
  std::vector<MarkdownBlock> blocks;
  bool in_block = false;
  int quote_depth = 0;
  int strong = 0;  ///< How many strong spans are open. The same goes for `emphasis`.
  int emphasis = 0;
  bool code = false;
  std::string edit;
  std::string fact;

  void begin(Block::Kind kind, int level = 0) {
    blocks.push_back({{kind}, level});
    in_block = true;
  }

  void enter_block(MD_BLOCKTYPE type, const void* detail) {
    if (type == MD_BLOCK_QUOTE) ++quote_depth;
    if (type == MD_BLOCK_H)
      begin(Block::Kind::heading, static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level));
    if (type == MD_BLOCK_CODE) begin(Block::Kind::equation);
    if (type == MD_BLOCK_LI) begin(Block::Kind::bullet);
  }

  void leave_block(MD_BLOCKTYPE type, const void* /*detail*/) {
    if (type == MD_BLOCK_QUOTE) --quote_depth;
    if (type == MD_BLOCK_CODE && !blocks.back().block.spans.empty()) {
      std::string& last = blocks.back().block.spans.back().text;
      last.erase(last.find_last_not_of('\n') + 1);
    }
    in_block = false;
  }

  void enter_span(MD_SPANTYPE type, const void* detail) { change_style(type, detail, +1); }
  void leave_span(MD_SPANTYPE type, const void* detail) { change_style(type, detail, -1); }

  void change_style(MD_SPANTYPE type, const void* detail, int depth_change) {
    if (type == MD_SPAN_STRONG) strong += depth_change;
    if (type == MD_SPAN_EM) emphasis += depth_change;
    if (type == MD_SPAN_CODE) code = depth_change > 0;
    if (type != MD_SPAN_A) return;
    const auto& link = *static_cast<const MD_SPAN_A_DETAIL*>(detail);
    const std::string target = attribute_text(link.href);
    const bool is_lateral_link = target.starts_with('#') || target.contains("preset=");
    edit = depth_change > 0 && is_lateral_link ? target.substr(target.find('#') + 1) : "";
    fact = depth_change > 0 && is_lateral_link ? attribute_text(link.title) : "";
    if (depth_change < 0 && !is_lateral_link) add(text::format(" ({})", target));
  }

  void take_text(MD_TEXTTYPE type, std::string_view source) {
    if (type == MD_TEXT_SOFTBR || type == MD_TEXT_BR) source = " ";
    add(type == MD_TEXT_ENTITY ? decode_entities(source) : std::string(source));
  }

  void add(const std::string& words) {
    if (!in_block) begin(quote_depth > 0 ? Block::Kind::question : Block::Kind::paragraph);
    std::vector<Span>& spans = blocks.back().block.spans;
    Span span{.strong = strong > 0, .emphasis = emphasis > 0, .code = code, .edit = edit, .fact = fact};
    const auto style = [](const Span& one) { return std::tie(one.strong, one.emphasis, one.code, one.edit, one.fact); };
    if (spans.empty() || style(spans.back()) != style(span)) spans.push_back(std::move(span));
    spans.back().text += words;
  }
};

template <auto method, typename Type>
int forward(Type type, void* detail, void* collector) {
  (static_cast<BlockCollector*>(collector)->*method)(type, detail);
  return 0;
}

int forward_text(MD_TEXTTYPE type, const MD_CHAR* source, MD_SIZE size, void* collector) {
  static_cast<BlockCollector*>(collector)->take_text(type, {source, size});
  return 0;
}

}  // namespace

std::vector<MarkdownBlock> read_markdown(std::string_view markdown) {
  const MD_PARSER parser{.flags = MD_FLAG_NOHTML,
                         .enter_block = forward<&BlockCollector::enter_block>,
                         .leave_block = forward<&BlockCollector::leave_block>,
                         .enter_span = forward<&BlockCollector::enter_span>,
                         .leave_span = forward<&BlockCollector::leave_span>,
                         .text = forward_text};
  BlockCollector collector;
  md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &collector);
  std::erase_if(collector.blocks, [](const MarkdownBlock& entry) { return entry.block.spans.empty(); });
  return std::move(collector.blocks);
}

}  // namespace lateral::lesson
