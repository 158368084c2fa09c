#include "ui/gl/slide.hpp"

#include <imgui.h>

#include "io/png.hpp"
#include "ui/gl/opengl.hpp"
#include "ui/gl/renderer.hpp"
#include "ui/gl/screen_canvas.hpp"
#include "ui/imgui_adapter.hpp"

namespace lateral::ui {
namespace {

constexpr int slide_pixel_ratio = 2;

/// While an Offscreen exists, ImGui and OpenGL draw into a texture, and the screen's ImGui context is left as it is.
class Offscreen {
 public:
  explicit Offscreen(Point size)
      : width_(slide_pixel_ratio * static_cast<int>(size.x)), height_(slide_pixel_ratio * static_cast<int>(size.y)) {
    ImGui::SetCurrentContext(ImGui::CreateContext());
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {size.x, size.y};
    io.DisplayFramebufferScale = {slide_pixel_ratio, slide_pixel_ratio};
    ImGui::GetStyle().AntiAliasedLinesUseTex = false;
    glGenTextures(1, &texture_);
    glBindTexture(GL_TEXTURE_2D, texture_);
    allocate_texture(width_, height_);
    glGenFramebuffers(1, &framebuffer_);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
  }

  ~Offscreen() {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteTextures(1, &texture_);
    ImGui::DestroyContext();
    ImGui::SetCurrentContext(screen_context_);
  }

  Offscreen(const Offscreen&) = delete;
  Offscreen& operator=(const Offscreen&) = delete;

  [[nodiscard]] unsigned framebuffer() const { return framebuffer_; }

  /// Returns what has been drawn as a PNG file. OpenGL gives the rows from bottom to top, with an unwanted alpha
  /// channel.
  [[nodiscard]] std::string png(std::string_view comment) const {
    std::vector<Colour> cells(static_cast<std::size_t>(width_) * height_);
    glReadPixels(0, 0, width_, height_, GL_RGBA, GL_UNSIGNED_BYTE, cells.data());
    std::vector<std::uint8_t> pixels(3 * cells.size());
    auto next = pixels.begin();
    for (std::size_t end = cells.size(); end > 0; end -= width_) {
      for (const Colour cell : std::span(cells).subspan(end - width_, width_)) {
        for (const std::uint8_t level : {cell.red, cell.green, cell.blue}) *next++ = level;
      }
    }
    return io::to_png(pixels, width_, comment);
  }

 private:
  ImGuiContext* screen_context_ = ImGui::GetCurrentContext();
  int width_;
  int height_;
  unsigned texture_ = 0;
  unsigned framebuffer_ = 0;
};

}  // namespace

std::string to_png(const figure::Figure& figure, const figure::SlideOptions& options, const Typesetter* typesetter) {
  const Offscreen offscreen({options.width, options.height});
  ScreenCanvas canvas(typesetter);
  Renderer renderer;
  renderer.begin_frame();
  canvas.begin_frame(renderer);
  ImGui::NewFrame();
  imgui::set_edge_width_to_one_pixel();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("slide", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground);
  ImGui::GetWindowDrawList()->PushClipRectFullScreen();
  figure::draw_slide(figure, canvas, options);
  canvas.unclip();
  ImGui::End();
  ImGui::Render();
  renderer.render({}, offscreen.framebuffer());
  return offscreen.png(options.link);
}

}  // namespace lateral::ui
