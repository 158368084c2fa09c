#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Files that hold a link: a .lateral file, a saved page, and an exported SVG or PNG.
namespace lateral::experiment {

/// In a saved page, the link follows this tag.
inline constexpr std::string_view page_slot = R"(<script id="experiment" type="text/plain">)";

/// The link in a page, an SVG or a PNG that Lateral saved. Returns nothing for other kinds of file, and for a PNG that
/// holds no link, which is a user's picture. Throws BadInput for a page or an SVG that holds no link.
std::optional<std::string> saved_link(std::string_view name, std::string_view bytes);

/// The link that a program's LINK argument gives: the argument itself, or the link in the file that it names.
/// Throws FileError or BadInput.
std::string link_argument(const std::string& argument);

}  // namespace lateral::experiment
