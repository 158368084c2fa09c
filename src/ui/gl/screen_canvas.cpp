#include "ui/gl/screen_canvas.hpp"

#include <imgui.h>

#include <cmath>
#include <utility>

#include "ui/gl/imgui_types.hpp"
#include "ui/gl/renderer.hpp"
#include "ui/imgui_adapter.hpp"

namespace lateral::ui {
namespace {

constexpr std::initializer_list<unsigned char> regular_file{
#embed "regular.ttf"
};
constexpr std::initializer_list<unsigned char> bold_file{
#embed "bold.ttf"
};
constexpr std::initializer_list<unsigned char> symbols_file{
#embed "symbols.ttf"
};

ImFont* load_font(std::span<const unsigned char> letters) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.RasterizerMultiply = 1.15F;
  ImFont* font = nullptr;
  for (const std::span file : {letters, std::span(symbols_file)}) {
    font = ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()), file.size(), 0, &config);
    config.MergeMode = true;
  }
  return font;
}

ImDrawList& list() {
  return *ImGui::GetWindowDrawList();
}
float density() {
  return ImGui::GetIO().DisplayFramebufferScale.x;
}
float snapped(float place) {
  return std::round(place * density()) / density();
}
Rect snapped(Rect area) {
  return {snapped(area.left), snapped(area.top), snapped(area.right), snapped(area.bottom)};
}
float whole_pixels(float width) {
  return std::max(1 / density(), snapped(width));
}

/// ImGui rounds font sizes, so this does too.
float line_height(const Type& type) {
  return std::round(type.size * ScreenCanvas::line_in_ems);
}

void stroke_path(const Stroke& stroke, ImDrawFlags flags = 0) {
  list().PathStroke(to_imgui(stroke.colour), flags, stroke.width);
}

void dashed_line(std::span<const Point> points, const Stroke& stroke) {
  const float dash = std::max(3.0F, 2.6F * stroke.width);
  float left = dash;
  bool down = true;
  list().PathLineTo(to_imgui(points.front()));
  for (std::size_t i = 1; i < points.size(); ++i) {
    Point from = points[i - 1];
    float distance = length(points[i] - from);
    while (distance > left) {
      from = from + (points[i] - from) * (left / distance);
      distance -= std::exchange(left, dash);
      list().PathLineTo(to_imgui(from));
      if (down) stroke_path(stroke);
      down = !down;
    }
    left -= distance;
    if (down) list().PathLineTo(to_imgui(points[i]));
  }
  stroke_path(stroke);
}

}  // namespace

std::array<std::span<const unsigned char>, 3> typefaces() {
  return {regular_file, bold_file, symbols_file};
}

ScreenCanvas::ScreenCanvas(const Typesetter* typesetter)
    : typesetter_(typesetter), regular_(load_font(regular_file)), bold_(load_font(bold_file)) {}

void ScreenCanvas::begin(Renderer& renderer) {
  renderer_ = &renderer;
  // ImGui does this only for its current font, and the other would be blurred.
  for (ImFont* each : {regular_, bold_}) each->CurrentRasterizerDensity = density();
}

bool ScreenCanvas::has_letters(std::string_view text) const {
  while (!text.empty()) {
    const std::optional<ImWchar> character = imgui::take_character(text);
    if (!character || (*character > '~' && !regular_->IsGlyphInFont(*character))) return false;
  }
  return true;
}

bool ScreenCanvas::shows(Rect area) {
  return ImGui::IsRectVisible(top_left(area), bottom_right(area));
}

float ScreenCanvas::width_of(std::string_view text, const Type& type) const {
  if (text.empty()) return 0;
  if (borrows_letters(text)) return typesetter_->width_of(text, type);
  return font(type)->CalcTextSizeA(line_height(type), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

void ScreenCanvas::text(Point at, std::string_view text, const Type& type) {
  if (text.empty()) return;
  const float height = line_height(type);
  const float width = width_of(text, type);
  // Capitals, which are 0.6 of a line high, are centred on `at`.
  const Point corner{-width * static_cast<int>(type.align) / 2,
                     0.3F * height - font(type)->GetFontBaked(height)->Ascent};
  if (!shows(Rect::around(at, type.upwards ? Point{height, 2 * width} : Point{2 * width, height}))) return;
  if (borrows_letters(text)) {
    const float to_middle = corner.x + width / 2;
    borrowed_text(at + (type.upwards ? Point{0, -to_middle} : Point{to_middle, 0}), text, type, width);
    return;
  }

  // The text is set at the origin and then moved, because ImGui can neither turn it nor find a dense screen's pixels.
  const int first = list().VtxBuffer.Size;
  font(type)->RenderText(&list(), height, {0, 0}, to_imgui(type.colour), {-1e5F, -1e5F, 1e5F, 1e5F}, text.data(),
                         text.data() + text.size());
  const std::span vertices(list().VtxBuffer.Data + first, list().VtxBuffer.Size - first);
  if (vertices.empty()) return;
  const float top = vertices.front().pos.y;
  const float lowered = snapped((type.upwards ? at.x : at.y) + corner.y + top) - top;
  const float start = snapped(type.upwards ? at.y - corner.x : at.x + corner.x);
  for (ImDrawVert& vertex : vertices) {
    const ImVec2 set = vertex.pos;
    vertex.pos = type.upwards ? ImVec2(set.y + lowered, start - set.x) : ImVec2(start + set.x, set.y + lowered);
  }
}

/// The whole line is borrowed, since many scripts join their letters or run from the right.
void ScreenCanvas::borrowed_text(Point middle, std::string_view text, const Type& type, float width) {
  Point size{width + type.size, 2 * type.size};
  const float fineness = std::min(density(), (Renderer::atlas_side - 1) / size.x);
  if (type.upwards) std::swap(size.x, size.y);
  const Point pixels{std::ceil(size.x * fineness), std::ceil(size.y * fineness)};
  const Rect area = Rect::around(middle, pixels * (1 / fineness));
  image(Rect::at({snapped(area.left), snapped(area.top)}, area.size()),
        typesetter_->set(text, type, static_cast<int>(pixels.y), static_cast<int>(pixels.x), fineness));
}

void ScreenCanvas::line(std::span<const Point> points, const Stroke& stroke) {
  if (points.size() < 2) return;
  if (stroke.dashed) {
    dashed_line(points, stroke);
  } else if (points.size() == 2 && stroke.width <= 1 && (points[0].x == points[1].x || points[0].y == points[1].y)) {
    // A rule lies on whole pixels.
    const float width = whole_pixels(stroke.width);
    const Rect rule = snapped(Rect::between(points[0] - Point{0.5F, 0.5F}, points[1] - Point{0.5F, 0.5F}));
    fill({rule.left, rule.top, rule.right + width, rule.bottom + width}, stroke.colour, 0);
  } else {
    for (const Point point : points) list().PathLineTo(to_imgui(point));
    stroke_path(stroke);
  }
}

void ScreenCanvas::convex(std::span<const Point> corners, Colour colour) {
  for (const Point corner : corners) list().PathLineTo(to_imgui(corner));
  list().PathFillConvex(to_imgui(colour));
}

void ScreenCanvas::band(std::span<const Point> lower, std::span<const Point> upper, Colour colour) {
  // Soft edges would show as seams between the pieces.
  const ImDrawListFlags flags = std::exchange(list().Flags, ImDrawListFlags_None);
  for (std::size_t i = 1; i < lower.size(); ++i)
    convex(std::array{lower[i - 1], upper[i - 1], upper[i], lower[i]}, colour);
  list().Flags = flags;
}

void ScreenCanvas::fill(Rect area, Colour colour, float radius) {
  if (std::max(area.width(), area.height()) <= 2.001F * radius) {
    list().AddCircleFilled(to_imgui(area.centre()), radius, to_imgui(colour), radius > 4 ? 24 : 10);
    return;
  }
  list().AddRectFilled(top_left(snapped(area)), bottom_right(snapped(area)), to_imgui(colour), radius);
}

void ScreenCanvas::outline(Rect area, const Stroke& stroke, float radius) {
  if (std::max(area.width(), area.height()) <= 2.001F * radius) {
    list().AddCircle(to_imgui(area.centre()), radius + 0.5F, to_imgui(stroke.colour), 24, stroke.width);
    return;
  }
  const float width = whole_pixels(stroke.width);
  const Rect middle = snapped(area.inset(-(width - 1) / 2)).inset(width / 2);
  list().PathRect(top_left(middle), bottom_right(middle), radius);
  stroke_path({stroke.colour, width}, ImDrawFlags_Closed);
}

void ScreenCanvas::image(Rect area, const figure::Image& image) {
  renderer_->add_image(list(), snapped(area), image);
}
void ScreenCanvas::mesh(const figure::Mesh& mesh) {
  renderer_->add_mesh(list(), mesh);
}
void ScreenCanvas::clip(Rect area) {
  list().PushClipRect(top_left(area), bottom_right(area), true);
}
void ScreenCanvas::unclip() {
  list().PopClipRect();
}

}  // namespace lateral::ui
