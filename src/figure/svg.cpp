#include "figure/svg.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace lateral::figure {
namespace {

using text::format;

std::string colour_attributes(std::string_view attribute, Colour colour) {
  const std::string solid = format(R"({}="{}")", attribute, to_css(colour));
  return colour.alpha == 255 ? solid : format(R"({} {}-opacity="{:.2f}")", solid, attribute, colour.alpha / 255.0);
}

std::string stroke_attributes(const Stroke& stroke) {
  const std::string dashes = format(R"( stroke-dasharray="{:.1f}")", 3 * stroke.width);
  return format(R"(fill="none" {} stroke-width="{:.2f}"{})", colour_attributes("stroke", stroke.colour), stroke.width,
                stroke.dashed ? dashes : "");
}

std::string point_list(std::span<const Point> points) {
  std::string list;
  for (const Point point : points) list += format("{:.1f},{:.1f} ", point.x, point.y);
  return list;
}

std::string rect_attributes(Rect area) {
  return format(R"(x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}")", area.left, area.top, area.width(),
                area.height());
}

class SvgCanvas final : public Canvas {
 public:
  [[nodiscard]] const std::string& body() const { return body_; }

  /// Returns a generous estimate, because the reader's machine picks the typeface.
  [[nodiscard]] float width_of(std::string_view text, const TextStyle& style) const override {
    constexpr std::string_view narrow_letters = " .,:;'()fijlrt";
    float ems = 0;
    for (const char letter : text) {
      if (text::is_continuation_byte(letter)) continue;
      ems += narrow_letters.contains(letter) ? 0.33F : 0.62F;
    }
    return ems * style.size * (style.bold ? 1.1F : 1);
  }

  void text(Point at, std::string_view text, const TextStyle& style) override {
    if (text.empty()) return;
    constexpr std::array anchors{"start", "middle", "end"};
    add(R"svg(<text transform="translate({:.1f} {:.1f}){}" y="{:.1f}" font-size="{:.1f}" text-anchor="{}" {}{}>{}</text>)svg",
        at.x, at.y, style.upwards ? " rotate(-90)" : "", 0.35F * style.size, style.size,
        anchors[std::to_underlying(style.align)], colour_attributes("fill", style.colour),
        style.bold ? R"( font-weight="600")" : "", escape_markup(text));
  }

  void line(std::span<const Point> points, const Stroke& stroke) override {
    add(R"(<polyline points="{}" {}/>)", point_list(points), stroke_attributes(stroke));
  }

  void convex(std::span<const Point> corners, Colour colour) override {
    add(R"(<polygon points="{}" {}/>)", point_list(corners), colour_attributes("fill", colour));
  }

  void band(std::span<const Point> lower, std::span<const Point> upper, Colour colour) override {
    std::vector<Point> perimeter(lower.begin(), lower.end());
    perimeter.insert(perimeter.end(), upper.rbegin(), upper.rend());
    convex(perimeter, colour);
  }

  void fill(Rect area, Colour colour, float radius) override {
    add(R"(<rect {} rx="{:.1f}" {}/>)", rect_attributes(area), radius, colour_attributes("fill", colour));
  }

  void outline(Rect area, const Stroke& stroke, float radius) override {
    add(R"(<rect {} rx="{:.1f}" {}/>)", rect_attributes(area), radius, stroke_attributes(stroke));
  }

  /// Draws an image as rectangles, because slide programs blur embedded bitmaps.
  void image(Rect area, const Image& image) override {
    add(R"svg(<g shape-rendering="crispEdges" transform="translate({:.2f} {:.2f}) scale({:.4f} {:.4f})">)svg",
        area.left, area.top, area.width() / image.columns, area.height() / image.rows);
    for (int row = 0; row < image.rows; ++row) {
      const Colour* cells = &image.cells[row * image.columns];
      for (int from = 0, to = 0; from < image.columns; from = to) {
        while (to < image.columns && cells[to] == cells[from]) ++to;
        if (cells[from].alpha == 0) continue;
        add(R"(<path d="M{} {}h{}v1H{}" {}/>)", from, row, to - from, from, colour_attributes("fill", cells[from]));
      }
    }
    add("</g>");
  }

  /// Each face is outlined in its own colour, which hides the seams between faces.
  void mesh(const Mesh& mesh) override {
    add(R"(<g stroke-width="0.7">)");
    mesh.each_face([&](const std::array<int, 4>& indices) {
      Face corners;
      std::ranges::transform(indices, corners.begin(), [&](int index) { return mesh.vertices[index]; });
      add_face(corners, *mesh.ramp);
    });
    add("</g>");
  }

  void clip(Rect area) override {
    ++clip_count_;
    add(R"svg(<clipPath id="c{0}"><rect {1}/></clipPath><g clip-path="url(#c{0})">)svg", clip_count_,
        rect_attributes(area));
  }

  void unclip() override { add("</g>"); }

 private:
  using Face = std::array<Mesh::Vertex, 4>;

  /// A polygon has one colour, so a steep face is cut into strips across its slope.
  void add_face(Face corners, const Ramp& ramp) {
    const auto rise = [&](int to) { return std::abs(corners[to].level - corners[0].level); };
    if (rise(1) > rise(3)) std::swap(corners[1], corners[3]);
    const int strips = 1 + static_cast<int>(rise(3) * 30);
    const float light = (corners[0].light + corners[1].light + corners[2].light + corners[3].light) / 4;
    for (int strip = 0; strip < strips; ++strip) {
      const auto along = [&](int side, int step) {
        return corners[side].at +
               (corners[3 - side].at - corners[side].at) * (static_cast<float>(strip + step) / strips);
      };
      const float level =
          std::lerp(corners[0].level + corners[1].level, corners[2].level + corners[3].level, (strip + 0.5F) / strips) /
          2;
      const Colour colour = lit(ramp[std::lround(level * 255)], light);
      add(R"(<polygon points="{}" {} {}/>)", point_list(std::array{along(0, 0), along(1, 0), along(1, 1), along(0, 1)}),
          colour_attributes("fill", colour), colour_attributes("stroke", colour));
    }
  }

  template <typename... Arguments>
  void add(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
    body_.append(text::format(pattern, std::forward<Arguments>(arguments)...)).append("\n");
  }

  std::string body_;
  int clip_count_ = 0;
};

}  // namespace

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (const std::size_t index = std::string_view("&<>\"").find(letter); index != std::string_view::npos) {
      escaped += std::array{"&amp;", "&lt;", "&gt;", "&quot;"}[index];
    } else {
      // XML cannot hold control characters at all.
      escaped += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return escaped;
}

std::string to_svg(const Figure& figure, const SlideOptions& options) {
  SvgCanvas canvas;
  draw_slide(figure, canvas, options);
  return format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" )"
                R"(font-family="Inter, Helvetica, Arial, sans-serif" stroke-linejoin="round" xml:space="preserve">)"
                "\n<title>{2}</title>\n<desc>{3}</desc>\n<metadata>{4}</metadata>\n{5}</svg>\n",
                options.width, options.height, escape_markup(figure.title),
                escape_markup(slide_caption(figure.caption)), escape_markup(options.link), canvas.body());
}

}  // namespace lateral::figure
