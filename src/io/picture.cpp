#include "io/picture.hpp"

#include <algorithm>
#include <limits>
#include <memory>

#include "base/error.hpp"
#include "io/picture_header.hpp"
#include "io/stb.hpp"

namespace lateral::io {

namespace {

constexpr double most_pixels = 50e6;

/// Each pixel's grey level and opacity.
struct Decoded {
  int width = 0;
  int height = 0;
  std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pairs{nullptr, stbi_image_free};
};

Decoded decode(std::string_view file) {
  Decoded result;
  const int size = static_cast<int>(std::min<std::size_t>(file.size(), std::numeric_limits<int>::max()));
  result.pairs.reset(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), size, &result.width,
                                           &result.height, nullptr, 2));
  if (!result.pairs) throw BadInput("The picture cannot be read: {}.", stbi_failure_reason());
  return result;
}

Picture reduced_on_white(const Decoded& source, int reduction) {
  Picture picture{.width = source.width / reduction, .height = source.height / reduction};
  const std::int64_t full = std::int64_t{255} * reduction * reduction;
  for (int row = 0; row < picture.height; ++row) {
    std::vector<std::int64_t> inks(picture.width);
    for (int y = row * reduction; y < (row + 1) * reduction; ++y) {
      const stbi_uc* pair = source.pairs.get() + 2 * y * source.width;
      for (std::int64_t& ink : inks) {
        for (int x = 0; x < reduction; ++x, pair += 2) ink += (255 - pair[0]) * pair[1];
      }
    }
    for (const std::int64_t ink : inks) picture.grey.push_back(255 - (ink + full / 2) / full);
  }
  return picture;
}

/// Exif's orientations 1 to 8 say at which sides of the scene the stored first row and first column lie.
Picture upright(const Picture& stored, int orientation) {
  const bool transposed = orientation >= 5;
  const bool columns_reversed = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool rows_reversed = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Picture picture = stored;
  if (transposed) std::swap(picture.width, picture.height);
  for (int y = 0; y < stored.height; ++y) {
    for (int x = 0; x < stored.width; ++x) {
      const int row = rows_reversed ? stored.height - 1 - y : y;
      const int column = columns_reversed ? stored.width - 1 - x : x;
      picture.grey[transposed ? x * picture.width + y : y * picture.width + x] =
          stored.grey[row * stored.width + column];
    }
  }
  return picture;
}

}  // namespace

ReducedPicture read_picture(std::string_view file, int longest) {
  const PictureHeader header = read_picture_header(file);
  if (static_cast<double>(header.width) * header.height > most_pixels) {
    throw BadInput("The picture has {}×{} pixels, and the limit is 50 megapixels. Save a smaller copy.", header.width,
                   header.height);
  }
  if (!header.complete) throw BadInput("The picture's file is cut short or damaged.");
  const Decoded decoded = decode(file);
  const int reduction = (std::max(decoded.width, decoded.height) + longest - 1) / longest;
  return {.picture = upright(reduced_on_white(decoded, reduction), header.orientation), .reduction = reduction};
}

}  // namespace lateral::io
