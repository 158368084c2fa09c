#include "masks/inputs/user_picture.hpp"
#include "base/error.hpp"
#include "io/pack.hpp"
#include "masks/inputs/whiten.hpp"
#include "masks/support.hpp"
#include "support/pictures.hpp"

using namespace lateral;
using namespace lateral::masks;
using namespace std::string_literals;
using doctest::Contains;

namespace {

pictures::Bytes random_pixels(int count) {
  numerics::Random random(1, numerics::Stream::setup);
  pictures::Bytes pixels(count);
  for (auto& pixel : pixels) pixel = random.integer_below(256);
  return pixels;
}

lab::Attachment attach(int width, int height, const pictures::Bytes& pixels) {
  return definition().user_data->attach({.name = "picture.png", .bytes = pictures::png(width, height, pixels)});
}

}  // namespace

TEST_CASE("an attached picture reaches the run unchanged") {
  const lab::Attachment attachment = attach(40, 30, random_pixels(1200));
  CHECK(attachment.notes.front().contains("40×30"));
  const std::string data = std::get<std::string>(attachment.settings.back().value);
  const std::string fields = "input=picture&data=" + data;
  CHECK(user_picture(data)->front() == *whitened({40, 30, random_pixels(1200)}));
  const Model model = trained(fields + "&side=6&units=4&steps=4000");
  CHECK(*model.measure(nullptr).finish().at("error_ratio") < 1.1);

  CHECK_NOTHROW(definition().check(settings_of(fields + "&side=18")));
  CHECK_THROWS_WITH_AS(definition().check(settings_of(fields + "&side=19")), Contains("side=18 at most"), BadInput);
}

TEST_CASE("a picture that cannot be learned from is refused with the reason") {
  CHECK_THROWS_WITH_AS(attach(16, 40, random_pixels(640)), Contains("too small"), BadInput);
  CHECK_THROWS_WITH_AS(attach(1100, 40, random_pixels(44000)), Contains("too narrow"), BadInput);
  CHECK_THROWS_WITH_AS(attach(40, 40, pictures::Bytes(1600, 255)), Contains("flat"), BadInput);
  CHECK_THROWS_WITH_AS(definition().check(settings_of("input=picture")), Contains("Attach"), BadInput);
}

TEST_CASE("damaged data is refused") {
  for (const std::string& bytes : {"ab"s, "\0\x20\0\x20short"s, "\xFF\xFF\xFF\xFF"s, "\0\x02\0\x02"s + "abcd"}) {
    CHECK_THROWS_AS(settings_of("data=" + io::pack(bytes)), BadInput);
  }
  CHECK_THROWS_AS(settings_of("data=not-packed"), BadInput);
}
