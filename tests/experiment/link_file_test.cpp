#include "experiment/link_file.hpp"

#include "base/error.hpp"
#include "figure/svg.hpp"
#include "io/png.hpp"
#include "support/links.hpp"

using namespace lateral;
using experiment::saved_link;

namespace {

constexpr std::array<std::uint8_t, 3> pixel{1, 2, 3};

std::string page_with(std::string_view link) {
  return text::format("<script>let preset=1</script>{}{}</script><p>", experiment::page_slot, link);
}

}  // namespace

TEST_CASE("a saved page, SVG or PNG gives its link back") {
  const std::string link = "https://example.org/#v=1&preset=masks-fig2&beta=2&note=a%26b&step=5";
  const std::string svg = figure::to_svg({.title = "<metadata>preset=x"}, {.link = link});
  for (const auto& [name, bytes] : {std::pair{"Week 3.HTML", page_with(link)},
                                    {"masks.svg", svg},
                                    {"edited.svg", text::replace_all(svg, "<metadata>", "<metadata\n id=\"m1\">")},
                                    {"masks.png", io::to_png(pixel, 1, link)}}) {
    CHECK(testing::canonical(saved_link(name, bytes).value_or("")) == testing::canonical(link));
  }
}

TEST_CASE("other pictures and files hold no link, and other markup is refused") {
  CHECK_FALSE(saved_link("photo.png", io::to_png(pixel, 1, "Made with a paint program")));
  CHECK_FALSE(saved_link("table.csv", "<metadata>preset=masks-fig2"));
  for (const auto& [name, bytes] : {std::pair{"index.html", page_with("")}, {"logo.svg", "<svg/>"}, {"a.htm", ""}}) {
    CHECK_THROWS_WITH_AS(saved_link(name, bytes), doctest::Contains("holds no experiment"), BadInput);
  }
}
