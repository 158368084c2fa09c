#include "io/picture.hpp"

#include <doctest/doctest.h>

#include "base/error.hpp"
#include "io/compression.hpp"
#include "io/picture_header.hpp"
#include "io/png.hpp"
#include "support/pictures.hpp"

using namespace lateral;
using namespace pictures;
using namespace std::string_literals;
using doctest::Contains;

namespace {

io::GreyImage read(const std::string& file, int longest = 512) {
  return io::read_picture(file, longest).picture;
}

/// Returns Exif data that holds only an orientation.
std::string exif(int orientation, bool big_endian) {
  const std::string value(1, static_cast<char>(orientation));
  return big_endian ? "MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + value + "\0\0\0\0\0\0"s
                    : "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + value + "\0\0\0\0\0\0\0"s;
}

const Bytes six_greys{0, 50, 100, 150, 200, 250};

}  // namespace

TEST_CASE("a picture is made grey, on white where it is transparent") {
  const Bytes pixels{0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0, 51, 0, 255, 0, 255};
  CHECK(read(png(2, 2, pixels, 4)) == io::GreyImage{2, 2, {0, 255, 204, 149}});
}

TEST_CASE("a PNG that Lateral writes gives back its pixels and its comment, and has valid CRCs") {
  const std::string file = io::to_png(Bytes{0, 0, 0, 255, 255, 255}, 1, "a link");
  CHECK(read(file) == io::GreyImage{1, 2, {0, 255}});
  CHECK(io::read_picture_header(file).comment == "a link");
  // Both values come from the PNG and CRC-32 standards.
  CHECK(file.ends_with("IEND\xAE\x42\x60\x82"));
  CHECK(io::crc_of("123456789") == 0xCBF43926);
}

TEST_CASE("a large picture is reduced by averaging") {
  const auto [picture, reduction] = io::read_picture(png(5, 2, {0, 100, 10, 10, 9, 100, 200, 30, 30, 9}), 3);
  CHECK(reduction == 2);
  CHECK(picture == io::GreyImage{2, 1, {100, 20}});
}

TEST_CASE("all eight Exif orientations come out upright") {
  const std::vector<Bytes> upright{{0, 1, 2, 3, 4, 5}, {2, 1, 0, 5, 4, 3}, {5, 4, 3, 2, 1, 0}, {3, 4, 5, 0, 1, 2},
                                   {0, 3, 1, 4, 2, 5}, {3, 0, 4, 1, 5, 2}, {5, 2, 4, 1, 3, 0}, {2, 5, 1, 4, 0, 3}};
  for (int orientation = 1; orientation <= 8; ++orientation) {
    CAPTURE(orientation);
    for (const std::string& file :
         {jpeg(3, 2, six_greys).insert(2, "\xFF\xE1\0\x22"s + "Exif\0\0"s + exif(orientation, true)),
          png(3, 2, six_greys).insert(33, "\0\0\0\x1A"s + "eXIf" + exif(orientation, false) + "sum.")}) {
      io::GreyImage picture = read(file);
      for (auto& grey : picture.grey) grey = (grey + 25) / 50;
      CHECK(picture.width == (orientation < 5 ? 3 : 2));
      CHECK(picture.grey == upright[orientation - 1]);
    }
  }
}

TEST_CASE("a picture over 50 megapixels is refused from its header") {
  CHECK_THROWS_WITH_AS(read(png(3, 2, six_greys).replace(16, 8, "\0\0\x27\x10\0\0\x13\x89"s)), Contains("10000×5001"),
                       BadInput);
  std::string photo = jpeg(3, 2, six_greys);
  CHECK_THROWS_WITH_AS(read(photo.replace(photo.find("\xFF\xC0") + 5, 4, "\xFF\xFF\xFF\xFF")),
                       Contains("50 megapixels"), BadInput);
}

TEST_CASE("other files, and every file cut short, are refused") {
  CHECK_THROWS_WITH_AS(read("x,y\n1,2\n"), Contains("not a PNG or JPEG"), BadInput);
  for (const std::string& file : {png(3, 2, six_greys), jpeg(3, 2, six_greys)}) {
    // A PNG file's last four bytes are only a checksum.
    const std::size_t needed = file.size() - (file[1] == 'P' ? 4 : 0);
    for (std::size_t size = 0; size < needed; ++size) REQUIRE_THROWS_AS(read(file.substr(0, size)), BadInput);
  }
}
