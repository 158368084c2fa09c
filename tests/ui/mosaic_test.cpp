#include "ui/parts/mosaic.hpp"

#include <doctest/doctest.h>

using namespace lateral;
using figure::Point;
using figure::Rect;

namespace {

ui::MosaicItem item_with_aspect(float aspect, float weight = 1) {
  return {weight, [=](Point size) { return std::min(size.x, size.y * aspect) * std::min(size.x / aspect, size.y); }};
}

}  // namespace

TEST_CASE("wide items are stacked, and tall ones stand side by side") {
  CHECK(ui::mosaic(std::array{item_with_aspect(3), item_with_aspect(3)}, {900, 900}, 10)[1].left == 0);
  CHECK(ui::mosaic(std::array{item_with_aspect(0.3F), item_with_aspect(0.3F)}, {900, 900}, 10)[1].top == 0);
}

TEST_CASE("a mosaic fills its area exactly, and the item with the greatest weight gets the most") {
  std::vector<ui::MosaicItem> items{item_with_aspect(1, 3)};
  for (const float aspect : {3.0F, 1.0F, 1.6F, 0.7F, 2.0F}) {
    items.push_back(item_with_aspect(aspect));
    const auto rectangles = ui::mosaic(items, {1400, 800}, 0);
    const auto area = [](Rect rectangle) { return rectangle.width() * rectangle.height(); };
    float total = 0;
    for (const Rect rectangle : rectangles) {
      total += area(rectangle);
      CHECK(area(rectangle) <= area(rectangles.front()));
      CHECK(std::ranges::count_if(rectangles, [&](Rect other) { return other.contains(rectangle.centre()); }) == 1);
    }
    CHECK(total == 1400 * 800);
  }
}
