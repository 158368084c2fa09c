#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Files that hold a link: a .lateral file, a saved page, and an exported SVG or PNG.
namespace lateral::experiment {

/// In a saved page, the link follows this.
inline constexpr std::string_view page_slot = R"(<script id="experiment" type="text/plain">)";

/// The link in a page, an SVG or a PNG that Lateral saved. None for other kinds of file, and for a PNG without one,
/// which is a user's picture. Throws BadInput for a page or an SVG without one.
std::optional<std::string> saved_link(std::string_view name, std::string_view bytes);

/// A program's LINK argument as link text: itself, or what the file that it names holds. Throws FileError or BadInput.
std::string link_argument(const std::string& argument);

}  // namespace lateral::experiment
