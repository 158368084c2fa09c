#include "ui/parts/mosaic.hpp"

#include <doctest/doctest.h>

using namespace lateral;
using figure::Point;
using figure::Rect;

namespace {

ui::Piece shaped(float aspect, float weight = 1) {
  return {weight, [=](Point size) { return std::min(size.x, size.y * aspect) * std::min(size.x / aspect, size.y); }};
}

}  // namespace

TEST_CASE("wide pieces are stacked, and tall ones stand side by side") {
  CHECK(ui::mosaic(std::array{shaped(3), shaped(3)}, {900, 900}, 10)[1].left == 0);
  CHECK(ui::mosaic(std::array{shaped(0.3F), shaped(0.3F)}, {900, 900}, 10)[1].top == 0);
}

TEST_CASE("a mosaic fills its area exactly, and the weightiest piece gets most") {
  std::vector<ui::Piece> pieces{shaped(1, 3)};
  for (const float aspect : {3.0F, 1.0F, 1.6F, 0.7F, 2.0F}) {
    pieces.push_back(shaped(aspect));
    const auto places = ui::mosaic(pieces, {1400, 800}, 0);
    const auto area = [](Rect place) { return place.width() * place.height(); };
    float total = 0;
    for (const Rect place : places) {
      total += area(place);
      CHECK(area(place) <= area(places.front()));
      CHECK(std::ranges::count_if(places, [&](Rect other) { return other.holds(place.centre()); }) == 1);
    }
    CHECK(total == 1400 * 800);
  }
}
