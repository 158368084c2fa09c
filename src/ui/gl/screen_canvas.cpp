#include "ui/gl/screen_canvas.hpp"

#include <imgui.h>

#include <cmath>
#include <utility>

#include "ui/gl/font_files.hpp"
#include "ui/gl/imgui_types.hpp"
#include "ui/gl/renderer.hpp"
#include "ui/imgui_adapter.hpp"

namespace lateral::ui {
namespace {

/// Loads a font, with the font of symbols merged into it.
ImFont* load_font(FontFile main_file) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.RasterizerMultiply = 1.15F;
  ImFont* font = nullptr;
  for (const std::span file : {font_file(main_file), font_file(FontFile::symbols)}) {
    font = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()), file.size(), 0, &config);
    config.MergeMode = true;
  }
  return font;
}

ImDrawList& draw_list() {
  return *ImGui::GetWindowDrawList();
}
float density() {
  return ImGui::GetIO().DisplayFramebufferScale.x;
}

/// Rounds to the nearest device pixel.
float snapped(float coordinate) {
  return std::round(coordinate * density()) / density();
}
Rect snapped(Rect area) {
  return {snapped(area.left), snapped(area.top), snapped(area.right), snapped(area.bottom)};
}
float at_least_one_pixel(float width) {
  return std::max(1 / density(), snapped(width));
}

/// The height is rounded because ImGui rounds font sizes.
float line_height(const TextStyle& type) {
  return std::round(type.size * ScreenCanvas::line_in_ems);
}

void stroke_path(const Stroke& stroke, ImDrawFlags flags = 0) {
  draw_list().PathStroke(to_imgui(stroke.colour), flags, stroke.width);
}

void dashed_line(std::span<const Point> points, const Stroke& stroke) {
  const float dash = std::max(3.0F, 2.6F * stroke.width);
  float until_switch = dash;
  bool is_pen_down = true;
  draw_list().PathLineTo(to_imgui(points.front()));
  for (std::size_t i = 1; i < points.size(); ++i) {
    Point from = points[i - 1];
    float distance = length(points[i] - from);
    while (distance > until_switch) {
      from = from + (points[i] - from) * (until_switch / distance);
      distance -= std::exchange(until_switch, dash);
      draw_list().PathLineTo(to_imgui(from));
      if (is_pen_down) stroke_path(stroke);
      is_pen_down = !is_pen_down;
    }
    until_switch -= distance;
    if (is_pen_down) draw_list().PathLineTo(to_imgui(points[i]));
  }
  stroke_path(stroke);
}

}  // namespace

float alignment_fraction(Align align) {
  switch (align) {
    case Align::left: return 0;
    case Align::centre: return 0.5F;
    case Align::right: return 1;
  }
  std::unreachable();
}

ScreenCanvas::ScreenCanvas(const Typesetter* typesetter)
    : typesetter_(typesetter), regular_(load_font(FontFile::regular)), bold_(load_font(FontFile::bold)) {}

void ScreenCanvas::begin_frame(Renderer& renderer) {
  renderer_ = &renderer;
  // ImGui sets the density only for its current font, which would leave the other font blurred.
  for (ImFont* typeface : {regular_, bold_}) typeface->CurrentRasterizerDensity = density();
}

bool ScreenCanvas::has_glyphs(std::string_view text) const {
  while (!text.empty()) {
    const std::optional<ImWchar> character = imgui::take_character(text);
    if (!character || (*character > '~' && !regular_->IsGlyphInFont(*character))) return false;
  }
  return true;
}

bool ScreenCanvas::is_visible(Rect area) {
  return ImGui::IsRectVisible(top_left(area), bottom_right(area));
}

float ScreenCanvas::width_of(std::string_view text, const TextStyle& type) const {
  if (text.empty()) return 0;
  if (needs_typesetter(text)) return typesetter_->width_of(text, type);
  return font(type)->CalcTextSizeA(line_height(type), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

void ScreenCanvas::text(Point at, std::string_view text, const TextStyle& type) {
  if (text.empty()) return;
  const float height = line_height(type);
  const float width = width_of(text, type);
  // Capital letters are 0.6 of a line high, and are centred vertically on `at`.
  const Point corner{-width * alignment_fraction(type.align), 0.3F * height - font(type)->GetFontBaked(height)->Ascent};
  if (!is_visible(Rect::around(at, type.upwards ? Point{height, 2 * width} : Point{2 * width, height}))) return;
  if (needs_typesetter(text)) {
    const float to_middle = corner.x + width / 2;
    draw_with_typesetter(at + (type.upwards ? Point{0, -to_middle} : Point{to_middle, 0}), text, type, width);
    return;
  }

  // The text is drawn at the origin and then moved, because ImGui can neither rotate text nor align it to the pixels of
  // a high-density screen.
  const int first = draw_list().VtxBuffer.Size;
  font(type)->RenderText(&draw_list(), height, {0, 0}, to_imgui(type.colour), {-1e5F, -1e5F, 1e5F, 1e5F}, text.data(),
                         text.data() + text.size());
  const std::span vertices(draw_list().VtxBuffer.Data + first, draw_list().VtxBuffer.Size - first);
  if (vertices.empty()) return;
  const float top = vertices.front().pos.y;
  const float line_offset = snapped((type.upwards ? at.x : at.y) + corner.y + top) - top;
  const float start = snapped(type.upwards ? at.y - corner.x : at.x + corner.x);
  for (ImDrawVert& vertex : vertices) {
    const ImVec2 unmoved = vertex.pos;
    vertex.pos = type.upwards ? ImVec2(unmoved.y + line_offset, start - unmoved.x)
                              : ImVec2(start + unmoved.x, unmoved.y + line_offset);
  }
}

/// The typesetter draws the whole line, because many scripts join their letters or run from right to left.
void ScreenCanvas::draw_with_typesetter(Point middle, std::string_view text, const TextStyle& type, float width) {
  Point size{width + type.size, 2 * type.size};
  const float image_density = std::min(density(), (Renderer::atlas_side - 1) / size.x);
  if (type.upwards) std::swap(size.x, size.y);
  const Point pixels{std::ceil(size.x * image_density), std::ceil(size.y * image_density)};
  const Rect area = Rect::around(middle, pixels * (1 / image_density));
  image(Rect::at({snapped(area.left), snapped(area.top)}, area.size()),
        typesetter_->render(text, type, static_cast<int>(pixels.y), static_cast<int>(pixels.x), image_density));
}

void ScreenCanvas::line(std::span<const Point> points, const Stroke& stroke) {
  if (points.size() < 2) return;
  if (stroke.dashed) {
    dashed_line(points, stroke);
  } else if (points.size() == 2 && stroke.width <= 1 && (points[0].x == points[1].x || points[0].y == points[1].y)) {
    // A thin horizontal or vertical line is aligned to whole pixels, so that it stays sharp.
    const float width = at_least_one_pixel(stroke.width);
    const Rect rule = snapped(Rect::between(points[0] - Point{0.5F, 0.5F}, points[1] - Point{0.5F, 0.5F}));
    fill({rule.left, rule.top, rule.right + width, rule.bottom + width}, stroke.colour, 0);
  } else {
    for (const Point point : points) draw_list().PathLineTo(to_imgui(point));
    stroke_path(stroke);
  }
}

void ScreenCanvas::convex(std::span<const Point> corners, Colour colour) {
  for (const Point corner : corners) draw_list().PathLineTo(to_imgui(corner));
  draw_list().PathFillConvex(to_imgui(colour));
}

void ScreenCanvas::band(std::span<const Point> lower, std::span<const Point> upper, Colour colour) {
  // Antialiasing is turned off, because it would show as seams between the pieces.
  const ImDrawListFlags flags = std::exchange(draw_list().Flags, ImDrawListFlags_None);
  for (std::size_t i = 1; i < lower.size(); ++i) {
    convex(std::array{lower[i - 1], upper[i - 1], upper[i], lower[i]}, colour);
  }
  draw_list().Flags = flags;
}

void ScreenCanvas::fill(Rect area, Colour colour, float radius) {
  if (std::max(area.width(), area.height()) <= 2.001F * radius) {
    draw_list().AddCircleFilled(to_imgui(area.centre()), radius, to_imgui(colour), radius > 4 ? 24 : 10);
    return;
  }
  draw_list().AddRectFilled(top_left(snapped(area)), bottom_right(snapped(area)), to_imgui(colour), radius);
}

void ScreenCanvas::outline(Rect area, const Stroke& stroke, float radius) {
  if (std::max(area.width(), area.height()) <= 2.001F * radius) {
    draw_list().AddCircle(to_imgui(area.centre()), radius + 0.5F, to_imgui(stroke.colour), 24, stroke.width);
    return;
  }
  const float width = at_least_one_pixel(stroke.width);
  const Rect middle = snapped(area.inset(-(width - 1) / 2)).inset(width / 2);
  draw_list().PathRect(top_left(middle), bottom_right(middle), radius);
  stroke_path({stroke.colour, width}, ImDrawFlags_Closed);
}

void ScreenCanvas::image(Rect area, const figure::Image& image) {
  renderer_->add_image(draw_list(), snapped(area), image);
}
void ScreenCanvas::mesh(const figure::Mesh& mesh) {
  renderer_->add_mesh(draw_list(), mesh);
}
void ScreenCanvas::clip(Rect area) {
  draw_list().PushClipRect(top_left(area), bottom_right(area), true);
}
void ScreenCanvas::unclip() {
  draw_list().PopClipRect();
}

}  // namespace lateral::ui
