#pragma once

#include <string>
#include <string_view>

namespace lateral::io {

/// Returns bytes as text for a link: their count in four bytes and then their zlib stream, in URL-safe Base64 without
/// padding. Throws BadInput for more than 16 MB.
std::string pack(std::string_view bytes);

/// Returns the bytes that were packed. Throws BadInput if the text is damaged or holds more than 16 MB.
std::string unpack(std::string_view text);

}  // namespace lateral::io
