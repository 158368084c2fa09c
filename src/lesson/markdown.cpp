#include "lesson/markdown.hpp"

#include <md4c.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace lateral::lesson {

namespace {

std::string without_entities(std::string_view source) {
  using Pair = std::pair<std::string_view, std::string_view>;
  constexpr std::array entities{Pair{"&lt;", "<"}, Pair{"&gt;", ">"}, Pair{"&quot;", "\""}, Pair{"&nbsp;", "\u00A0"},
                                Pair{"&amp;", "&"}};
  std::string result(source);
  for (const auto& [entity, letter] : entities) result = text::replace_all(result, entity, letter);
  return result;
}

std::string attribute_text(const MD_ATTRIBUTE& attribute) {
  return without_entities({attribute.text, attribute.size});
}

/// Follows md4c's events, which nest, and keeps blocks, which do not.
struct Reader {
  std::vector<MarkdownBlock> blocks;
  bool in_block = false;
  int quotes = 0;
  int strong = 0;
  int emphasis = 0;
  bool code = false;
  std::string edit;
  std::string fact;

  void begin(Block::Kind kind, int level = 0) {
    blocks.push_back({{kind}, level});
    in_block = true;
  }

  void enter_block(MD_BLOCKTYPE type, const void* detail) {
    if (type == MD_BLOCK_QUOTE) ++quotes;
    if (type == MD_BLOCK_H)
      begin(Block::Kind::heading, static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level));
    if (type == MD_BLOCK_CODE) begin(Block::Kind::equation);
    if (type == MD_BLOCK_LI) begin(Block::Kind::bullet);
  }

  void leave_block(MD_BLOCKTYPE type, const void* /*detail*/) {
    if (type == MD_BLOCK_QUOTE) --quotes;
    if (type == MD_BLOCK_CODE && !blocks.back().block.spans.empty()) {
      std::string& last = blocks.back().block.spans.back().text;
      last.erase(last.find_last_not_of('\n') + 1);
    }
    in_block = false;
  }

  void enter_span(MD_SPANTYPE type, const void* detail) { change_style(type, detail, +1); }
  void leave_span(MD_SPANTYPE type, const void* detail) { change_style(type, detail, -1); }

  void change_style(MD_SPANTYPE type, const void* detail, int by) {
    if (type == MD_SPAN_STRONG) strong += by;
    if (type == MD_SPAN_EM) emphasis += by;
    if (type == MD_SPAN_CODE) code = by > 0;
    if (type != MD_SPAN_A) return;
    const auto& link = *static_cast<const MD_SPAN_A_DETAIL*>(detail);
    const std::string target = attribute_text(link.href);
    const bool is_ours = target.starts_with('#') || target.find("preset=") != std::string::npos;
    edit = by > 0 && is_ours ? target.substr(target.find('#') + 1) : "";
    fact = by > 0 && is_ours ? attribute_text(link.title) : "";
    if (by < 0 && !is_ours) add(text::format(" ({})", target));
  }

  void take_text(MD_TEXTTYPE type, std::string_view source) {
    if (type == MD_TEXT_SOFTBR || type == MD_TEXT_BR) source = " ";
    add(type == MD_TEXT_ENTITY ? without_entities(source) : std::string(source));
  }

  void add(const std::string& words) {
    if (!in_block) begin(quotes > 0 ? Block::Kind::question : Block::Kind::paragraph);
    std::vector<Span>& spans = blocks.back().block.spans;
    Span span{.strong = strong > 0, .emphasis = emphasis > 0, .code = code, .edit = edit, .fact = fact};
    const auto style = [](const Span& one) { return std::tie(one.strong, one.emphasis, one.code, one.edit, one.fact); };
    if (spans.empty() || style(spans.back()) != style(span)) spans.push_back(std::move(span));
    spans.back().text += words;
  }
};

template <auto method, typename Type>
int forward(Type type, void* detail, void* reader) {
  (static_cast<Reader*>(reader)->*method)(type, detail);
  return 0;
}

int forward_text(MD_TEXTTYPE type, const MD_CHAR* source, MD_SIZE size, void* reader) {
  static_cast<Reader*>(reader)->take_text(type, {source, size});
  return 0;
}

}  // namespace

std::vector<MarkdownBlock> read_markdown(std::string_view markdown) {
  const MD_PARSER parser{.flags = MD_FLAG_NOHTML,
                         .enter_block = forward<&Reader::enter_block>,
                         .leave_block = forward<&Reader::leave_block>,
                         .enter_span = forward<&Reader::enter_span>,
                         .leave_span = forward<&Reader::leave_span>,
                         .text = forward_text};
  Reader reader;
  md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &reader);
  std::erase_if(reader.blocks, [](const MarkdownBlock& read) { return read.block.spans.empty(); });
  return std::move(reader.blocks);
}

}  // namespace lateral::lesson
