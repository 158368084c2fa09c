#pragma once

#include <string>
#include <string_view>

namespace lateral::io {

/// Bytes as text for a link: their count in four bytes and their zlib stream, in URL-safe Base64 without padding.
/// Throws BadInput for more than 16 MB.
std::string pack(std::string_view bytes);

/// Throws BadInput if the text is damaged or holds more than 16 MB.
std::string unpack(std::string_view text);

}  // namespace lateral::io
