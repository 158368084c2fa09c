#include "masks/inputs/user_picture.hpp"

#include <algorithm>
#include <numeric>

#include "base/cache.hpp"
#include "base/error.hpp"
#include "io/pack.hpp"
#include "masks/inputs/whiten.hpp"
#include "masks/limits.hpp"
#include "masks/parameters.hpp"

namespace lateral::masks {

namespace {

constexpr int min_picture_side = min_side + 2 * whitening_border;

// The encoding starts with the width and the height, in two bytes each, high byte first. Each pixel follows as its
// difference from the previous pixel, which compresses better.
constexpr std::size_t header_bytes = 4;

std::string encode(const io::GreyImage& picture) {
  std::vector<std::uint8_t> bytes;
  for (const int size : {picture.width, picture.height}) {
    bytes.push_back(size / 256);
    bytes.push_back(size % 256);
  }
  std::adjacent_difference(picture.grey.begin(), picture.grey.end(), std::back_inserter(bytes));
  return io::pack(std::string(bytes.begin(), bytes.end()));
}

io::GreyImage decode(std::string_view data) {
  const std::string bytes = io::unpack(data);
  const auto size_at = [&](std::size_t at) {
    return bytes.size() < header_bytes
               ? 0
               : 256 * static_cast<std::uint8_t>(bytes[at]) + static_cast<std::uint8_t>(bytes[at + 1]);
  };
  io::GreyImage picture{.width = size_at(0), .height = size_at(2)};
  const auto [shorter_side, longer_side] = std::minmax(picture.width, picture.height);
  if (shorter_side < min_picture_side || longer_side > max_picture_side ||
      bytes.size() != header_bytes + static_cast<std::size_t>(shorter_side * longer_side)) {
    throw BadInput("data does not hold a picture for the masks lab. Attach the picture again.");
  }
  picture.grey.assign(bytes.begin() + header_bytes, bytes.end());
  std::partial_sum(picture.grey.begin(), picture.grey.end(), picture.grey.begin());
  return picture;
}

}  // namespace

lab::Attachment attach_picture(const lab::Upload& upload) {
  if (!upload.context.empty() || !upload.inputs.empty() || !upload.target.empty()) {
    throw BadInput(
        "The masks lab learns from a picture, which has no columns to choose. Tables are for the experts lab.");
  }
  const auto [picture, reduction] = io::read_picture(upload.bytes, max_picture_side);
  const std::string size = text::format("{}×{} pixels", picture.width, picture.height);
  if (std::min(picture.width, picture.height) < min_picture_side) {
    throw BadInput("The picture is too {}: {}{}. It needs at least {} each way.", reduction > 1 ? "narrow" : "small",
                   size, reduction > 1 ? " once reduced" : "", min_picture_side);
  }
  const std::string data = encode(picture);
  user_picture(data);  // This throws if the picture is flat.
  return {
      .settings = {{parameter::input, &picture_input}, {parameter::data, data}},
      .notes = {reduction > 1 ? text::format("The picture was made grey and reduced {} times, to {}.", reduction, size)
                              : text::format("The picture was made grey. It has {}.", size)}};
}

std::shared_ptr<const Pictures> user_picture(std::string_view data) {
  if (data.empty()) throw BadInput("input=picture needs a picture in data. Attach a PNG or JPEG file.");
  static Cache<const Pictures> cache(4);
  return cache.find(std::string(data), [&] {
    auto pixels = whitened(decode(data));
    if (!pixels) throw BadInput("The picture is flat: it has no contrast to learn from.");
    return std::make_shared<const Pictures>(1, *std::move(pixels));
  });
}

void check_picture_fits(const Settings& settings) {
  if (!settings.applies(parameter::data)) return;
  const auto pictures = user_picture(settings.text(parameter::data));
  const int largest_side = std::min(pictures->front().rows(), pictures->front().columns());
  if (settings.integer(parameter::side) > largest_side) {
    throw BadInput("The picture is too small for side={}. Less a border of {} pixels, it has room for side={} at most.",
                   settings.integer(parameter::side), whitening_border, largest_side);
  }
}

}  // namespace lateral::masks
