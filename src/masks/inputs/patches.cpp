// Inputs that cut a square patch from a random position in a whitened picture, and subtract the patch's own mean.
#include <algorithm>

#include "masks/inputs/user_picture.hpp"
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

numerics::Matrix whitened_photo(std::span<const unsigned char> file) {
  return *whitened(io::read_picture(std::string(file.begin(), file.end()), max_picture_side).picture);
}

std::shared_ptr<const Pictures> load_photos(const Settings& /*settings*/) {
  static const auto pictures =
      std::make_shared<const Pictures>(Pictures{whitened_photo(china), whitened_photo(flower)});
  return pictures;
}

std::shared_ptr<const Pictures> load_user_picture(const Settings& settings) {
  return user_picture(settings.text(parameter::data));
}

float sum(const numerics::Vector& pixels) {
  // A dot product is a fast sum whose order is the same on every machine.
  static const numerics::Vector ones = [] {
    numerics::Vector values(max_side * max_side);
    std::ranges::fill(values, 1.0F);
    return values;
  }();
  return numerics::dot(pixels, ones);
}

void draw_patches(const InputOptions& options, numerics::Random& random, numerics::Vector& pixels) {
  const int side = options.brush.side;
  const numerics::Matrix& picture =
      (*options.pictures)[random.integer_below(static_cast<int>(options.pictures->size()))];
  const int top = random.integer_below(picture.rows() - side + 1);
  const int left = random.integer_below(picture.columns() - side + 1);
  for (int row = 0; row < side; ++row) std::copy_n(&picture.row(top + row)[left], side, &pixels[row * side]);
  const float mean = sum(pixels) / static_cast<float>(pixels.size());
  for (float& pixel : pixels) pixel -= mean;
}

}  // namespace

constinit const InputKind photos_input{.key = "photos",
                                       .label = "Photo patches",
                                       .draw = draw_one_by_one<draw_patches>,
                                       .has_unit_energy = true,
                                       .load_pictures = load_photos};
constinit const InputKind picture_input{.key = "picture",
                                        .label = "Your picture",
                                        .draw = draw_one_by_one<draw_patches>,
                                        .has_unit_energy = true,
                                        .load_pictures = load_user_picture};

}  // namespace lateral::masks
