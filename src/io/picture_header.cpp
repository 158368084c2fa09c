#include "io/picture_header.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace lateral::io {

namespace {

using namespace std::string_view_literals;

/// Returns the bytes from position `at` on, or none if there are too few.
std::string_view skip(std::string_view bytes, std::uint64_t at) {
  return bytes.substr(static_cast<std::size_t>(std::min<std::uint64_t>(at, bytes.size())));
}

/// Reads an unsigned integer of `size` bytes. Returns 0 if there are too few bytes.
std::uint32_t read_integer(std::string_view bytes, std::size_t size, bool big_endian = true) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < size && size <= bytes.size(); ++i) {
    value = 256 * value + static_cast<std::uint8_t>(bytes[big_endian ? i : size - 1 - i]);
  }
  return value;
}

/// Returns the orientation in Exif data, or 1 if it has none. The data is a TIFF directory: a count, and then 12-byte
/// entries of a tag, a type, a length and a value.
int exif_orientation(std::string_view tiff) {
  constexpr std::uint32_t orientation_tag = 0x0112;
  const bool big_endian = tiff.starts_with("MM");
  const std::string_view directory = skip(tiff, read_integer(skip(tiff, 4), 4, big_endian));
  for (std::uint32_t index = 0; index < read_integer(directory, 2, big_endian); ++index) {
    const std::string_view entry = skip(directory, 2 + 12 * index);
    if (read_integer(entry, 2, big_endian) != orientation_tag) continue;
    const auto value = static_cast<int>(read_integer(skip(entry, 8), 2, big_endian));
    return value >= 1 && value <= 8 ? value : 1;
  }
  return 1;
}

/// Each chunk is a length, a name, that much data and a checksum.
PictureHeader png_header(std::string_view chunks) {
  PictureHeader header;
  for (; chunks.size() >= 8 && !header.complete; chunks = skip(chunks, std::uint64_t{12} + read_integer(chunks, 4))) {
    const std::string_view name = chunks.substr(4, 4);
    const std::string_view data = chunks.substr(8, read_integer(chunks, 4));
    if (name == "IHDR" && header.width == 0) {
      header.width = read_integer(data, 4);
      header.height = read_integer(skip(data, 4), 4);
    }
    if (name == "eXIf") header.orientation = exif_orientation(data);
    if (name == "iTXt" && data.starts_with(png_comment_start)) header.comment = skip(data, png_comment_start.size());
    header.complete = name == "IEND";
  }
  return header;
}

/// Up to the first scan, each segment is the byte FF, a kind, a length that includes its own two bytes, and data. There
/// may be filler bytes between segments.
PictureHeader jpeg_header(std::string_view rest) {
  constexpr std::uint32_t start_of_scan = 0xDA;
  constexpr std::uint32_t exif_segment = 0xE1;
  PictureHeader header;
  while ((rest = skip(rest, rest.find('\xFF'))).size() >= 4) {
    const std::uint32_t kind = read_integer(skip(rest, 1), 1);
    if (kind == 0xFF) {
      rest.remove_prefix(1);
      continue;
    }
    const std::uint32_t length = std::max(2U, read_integer(skip(rest, 2), 2));
    const std::string_view data = rest.substr(4, length - 2);
    const bool starts_frame = kind >= 0xC0 && kind <= 0xC3;
    if (starts_frame && header.width == 0) {
      header.height = read_integer(skip(data, 1), 2);
      header.width = read_integer(skip(data, 3), 2);
    }
    if (kind == exif_segment && data.starts_with("Exif\0\0"sv)) header.orientation = exif_orientation(skip(data, 6));
    if (kind == start_of_scan) {
      constexpr std::string_view end_of_image = "\xFF\xD9";
      header.complete = rest.contains(end_of_image);
      break;
    }
    rest = skip(rest, 2 + length);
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
