#include "io/picture_header.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace lateral::io {

namespace {

using namespace std::string_view_literals;

std::string_view from(std::string_view bytes, std::uint64_t at) {
  return bytes.substr(static_cast<std::size_t>(std::min<std::uint64_t>(at, bytes.size())));
}

/// A whole number of `size` bytes, or 0 if they are not all there.
std::uint32_t number(std::string_view bytes, std::size_t size, bool high_first = true) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < size && size <= bytes.size(); ++i) {
    value = 256 * value + static_cast<std::uint8_t>(bytes[high_first ? i : size - 1 - i]);
  }
  return value;
}

/// Exif data is a TIFF directory: a count, then entries of a tag, a type, a length and a value.
int exif_orientation(std::string_view tiff) {
  constexpr std::uint32_t orientation_tag = 0x0112;
  const bool high_first = tiff.starts_with("MM");
  const std::string_view directory = from(tiff, number(from(tiff, 4), 4, high_first));
  for (std::uint32_t index = 0; index < number(directory, 2, high_first); ++index) {
    const std::string_view entry = from(directory, 2 + 12 * index);
    if (number(entry, 2, high_first) != orientation_tag) continue;
    const auto value = static_cast<int>(number(from(entry, 8), 2, high_first));
    return value >= 1 && value <= 8 ? value : 1;
  }
  return 1;
}

/// Each chunk is a length, a name, that much data and a checksum.
PictureHeader png_header(std::string_view chunks) {
  PictureHeader header;
  for (; chunks.size() >= 8 && !header.complete; chunks = from(chunks, std::uint64_t{12} + number(chunks, 4))) {
    const std::string_view name = chunks.substr(4, 4);
    const std::string_view data = chunks.substr(8, number(chunks, 4));
    if (name == "IHDR" && header.width == 0) {
      header.width = number(data, 4);
      header.height = number(from(data, 4), 4);
    }
    if (name == "eXIf") header.orientation = exif_orientation(data);
    if (name == "iTXt" && data.starts_with(png_comment_start)) header.comment = from(data, png_comment_start.size());
    header.complete = name == "IEND";
  }
  return header;
}

/// Up to the first scan, each segment is FF, a kind, a length that counts itself, and data. Filler may lie between.
PictureHeader jpeg_header(std::string_view rest) {
  constexpr std::uint32_t scan = 0xDA;
  constexpr std::uint32_t application = 0xE1;
  PictureHeader header;
  while ((rest = from(rest, rest.find('\xFF'))).size() >= 4) {
    const std::uint32_t kind = number(from(rest, 1), 1);
    if (kind == 0xFF) {
      rest.remove_prefix(1);
      continue;
    }
    const std::uint32_t length = std::max(2U, number(from(rest, 2), 2));
    const std::string_view data = rest.substr(4, length - 2);
    if (kind >= 0xC0 && kind <= 0xC3 && header.width == 0) {
      header.height = number(from(data, 1), 2);
      header.width = number(from(data, 3), 2);
    }
    if (kind == application && data.starts_with("Exif\0\0"sv)) header.orientation = exif_orientation(from(data, 6));
    if (kind == scan) {
      header.complete = rest.find("\xFF\xD9") != std::string_view::npos;
      break;
    }
    rest = from(rest, 2 + length);
  }
  return header;
}

}  // namespace

bool is_png(std::string_view file) {
  return file.starts_with("\x89PNG\r\n\x1A\n");
}

PictureHeader read_picture_header(std::string_view file) {
  if (is_png(file)) return png_header(file.substr(8));
  if (file.starts_with("\xFF\xD8")) return jpeg_header(file.substr(2));
  throw BadInput("The file is not a PNG or JPEG picture. Save it as one of those.");
}

}  // namespace lateral::io
