#include "io/picture.hpp"

#include <algorithm>
#include <limits>
#include <memory>

#include "base/error.hpp"
#include "io/picture_header.hpp"
#include "io/stb.hpp"

namespace lateral::io {

namespace {

constexpr double max_pixels = 50e6;

/// A picture as stb returns it, with a pair of bytes for each pixel: its grey level and its opacity.
struct DecodedPicture {
  int width = 0;
  int height = 0;
  std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pairs{nullptr, stbi_image_free};
};

DecodedPicture decode(std::string_view file) {
  DecodedPicture result;
  const int size = static_cast<int>(std::min<std::size_t>(file.size(), std::numeric_limits<int>::max()));
  result.pairs.reset(stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), size, &result.width,
                                           &result.height, nullptr, 2));
  if (!result.pairs) throw BadInput("The picture cannot be read: {}.", stbi_failure_reason());
  return result;
}

/// Composites a picture over white, and averages each square of `reduction` × `reduction` pixels into one pixel.
GreyImage reduced_on_white(const DecodedPicture& source, int reduction) {
  GreyImage picture{.width = source.width / reduction, .height = source.height / reduction};
  // Darkness is multiplied by an opacity of up to 255 and summed over the square, so dividing by this gives the mean.
  const std::int64_t darkness_per_grey_level = std::int64_t{255} * reduction * reduction;
  for (int row = 0; row < picture.height; ++row) {
    std::vector<std::int64_t> darkness_sums(picture.width);
    for (int y = row * reduction; y < (row + 1) * reduction; ++y) {
      const stbi_uc* pair = source.pairs.get() + 2 * y * source.width;
      for (std::int64_t& darkness : darkness_sums) {
        for (int x = 0; x < reduction; ++x, pair += 2) darkness += (255 - pair[0]) * pair[1];
      }
    }
    for (const std::int64_t darkness : darkness_sums)
      picture.grey.push_back(255 - (darkness + darkness_per_grey_level / 2) / darkness_per_grey_level);
  }
  return picture;
}

/// Rotates and mirrors a picture according to its Exif orientation, which is from 1 to 8.
GreyImage upright(const GreyImage& stored, int orientation) {
  const bool transposed = orientation >= 5;
  const bool columns_reversed = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
  const bool rows_reversed = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  GreyImage picture = stored;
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

ReducedPicture read_picture(std::string_view file, int max_side) {
  const PictureHeader header = read_picture_header(file);
  if (static_cast<double>(header.width) * header.height > max_pixels) {
    throw BadInput("The picture has {}×{} pixels, and the limit is 50 megapixels. Save a smaller copy.", header.width,
                   header.height);
  }
  if (!header.complete) throw BadInput("The picture's file is cut short or damaged.");
  const DecodedPicture decoded = decode(file);
  const int reduction = (std::max(decoded.width, decoded.height) + max_side - 1) / max_side;
  return {.picture = upright(reduced_on_white(decoded, reduction), header.orientation), .reduction = reduction};
}

}  // namespace lateral::io
