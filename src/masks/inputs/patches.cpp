// A square from a random place in a whitened picture, less its own mean.
#include <algorithm>

#include "masks/inputs/own_picture.hpp"
#include "masks/inputs/whiten.hpp"
#include "masks/limits.hpp"
#include "masks/parameters.hpp"
#include "numerics/linear.hpp"

namespace lateral::masks {

namespace {

constexpr auto china = std::to_array<unsigned char>({
#embed "photos/china.png"
});

constexpr auto flower = std::to_array<unsigned char>({
#embed "photos/flower.png"
});

numerics::Matrix photo(std::span<const unsigned char> file) {
  return *whitened(io::read_picture(std::string(file.begin(), file.end()), 512).picture);
}

std::shared_ptr<const Pictures> photos(const Settings& /*settings*/) {
  static const auto pictures = std::make_shared<const Pictures>(Pictures{photo(china), photo(flower)});
  return pictures;
}

std::shared_ptr<const Pictures> own(const Settings& settings) {
  return own_picture(settings.text(parameter::data));
}

float sum(const numerics::Vector& pixels) {
  static const std::vector<float> ones(longest_side * longest_side, 1);
  return numerics::dot(pixels, ones);
}

void draw_patches(const Canvas& canvas, numerics::Random& random, numerics::Vector& pixels) {
  const int side = canvas.brush.side;
  const numerics::Matrix& picture = (*canvas.pictures)[random.below(static_cast<int>(canvas.pictures->size()))];
  const int top = random.below(picture.rows() - side + 1);
  const int left = random.below(picture.columns() - side + 1);
  for (int row = 0; row < side; ++row) std::copy_n(&picture.row(top + row)[left], side, &pixels[row * side]);
  const float mean = sum(pixels) / static_cast<float>(pixels.size());
  for (float& pixel : pixels) pixel -= mean;
}

}  // namespace

constinit const Input photos_input{.key = "photos",
                                   .label = "Photo patches",
                                   .draw = one_by_one<draw_patches>,
                                   .unit_energy = true,
                                   .pictures = photos};
constinit const Input picture_input{
    .key = "picture", .label = "Your picture", .draw = one_by_one<draw_patches>, .unit_energy = true, .pictures = own};

}  // namespace lateral::masks
