#include "experiment/link_file.hpp"

#include <filesystem>

#include "base/error.hpp"
#include "experiment/attach.hpp"
#include "experiment/link_text.hpp"
#include "io/file.hpp"
#include "io/picture_header.hpp"

namespace lateral::experiment {

namespace {

bool is_markup(std::string_view ending) {
  return ending == ".svg" || ending == ".html" || ending == ".htm";
}

/// The text of the first element that starts with `opening`. It may hold `&amp;`, which read_link accepts.
std::string_view text_in(std::string_view markup, std::string_view opening) {
  const std::size_t tag_end = markup.find('>', markup.find(opening));
  if (tag_end == std::string_view::npos) return {};
  markup.remove_prefix(tag_end + 1);
  return markup.substr(0, markup.find('<'));
}

/// Returns the text if it looks like a link, and otherwise nothing.
std::optional<std::string> as_link(std::string_view words) {
  return words.contains("preset=") ? std::optional<std::string>(words) : std::nullopt;
}

}  // namespace

std::optional<std::string> saved_link(std::string_view name, std::string_view bytes) {
  if (io::is_png(bytes)) return as_link(io::read_picture_header(bytes).comment);
  const std::string ending = io::extension_of(name);
  if (!is_markup(ending)) return std::nullopt;
  if (auto link = as_link(text_in(bytes, ending == ".svg" ? "<metadata" : page_slot))) return link;
  throw BadInput("{} holds no experiment. Only a page or a figure that Lateral saved has one.", text::quote(name));
}

std::string link_argument(const std::string& argument) {
  const std::string ending = io::extension_of(argument);
  const bool is_export = is_markup(ending) || ending == ".png";
  const bool looks_like_file =
      (is_export || ending == ".lateral") && !as_link(text::lower(argument)) && !argument.contains("://");
  std::error_code not_a_path;
  if (!looks_like_file && !std::filesystem::exists(argument, not_a_path)) return argument;

  std::string bytes = io::read_file(argument, is_export ? max_upload_bytes : max_link_bytes);
  if (text::trim(bytes).empty()) throw BadInput("{} is empty.", argument);
  if (auto link = saved_link(argument, bytes)) return *std::move(link);
  if (io::is_png(bytes)) throw BadInput("{} holds no experiment. To train on a picture, use --data or Open.", argument);
  return bytes;
}

}  // namespace lateral::experiment
