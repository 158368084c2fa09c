#include "ui/screen.hpp"

#include <imgui.h>

#include <cmath>

#include "base/clock.hpp"
#include "base/error.hpp"
#include "session/open_file.hpp"
#include "session/sharing.hpp"
#include "ui/gl/renderer.hpp"
#include "ui/imgui_adapter.hpp"
#include "ui/keys.hpp"
#include "ui/parts/ui.hpp"

namespace lateral::ui {
namespace {

/// Owns ImGui's state.
struct Context {
  explicit Context(Platform& platform) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    io.ConfigMacOSXBehaviors = false;
    imgui::disable_window_switching();
    ImGui::SetNavCursorVisible(false);
    ImGuiPlatformIO& services = ImGui::GetPlatformIO();
    services.Platform_ClipboardUserData = &platform;
    services.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { owner().copy(text); };
    services.Platform_GetClipboardTextFn = [](ImGuiContext*) { return owner().pasted(); };
  }
  ~Context() { ImGui::DestroyContext(); }
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  static Platform& owner() { return *static_cast<Platform*>(ImGui::GetPlatformIO().Platform_ClipboardUserData); }
};

}  // namespace

struct Screen::Parts {
  Parts(session::Session& shown, Platform& platform) : session(shown), context(platform), kit(platform) {}

  /// Runs ImGui for one frame without drawing it, and then performs the actions that the frame requested. Returns true
  /// if the frame may be out of date already, because it handled a press or a key, opened something, or resized a
  /// layer.
  bool pass() {
    const session::Preferences& preferences = session.state().preferences;
    kit.theme = preferences.colours == view::ColourScheme::dark ? &dark_theme() : &light_theme();
    kit.zoom = zoom_for(size, preferences.large_type);
    kit.window = Rect::at({}, size * (1 / kit.zoom));
    kit.platform.show_look(*kit.theme, kit.zoom);
    ImGuiIO& io = ImGui::GetIO();
    // ImGui cuts the product of these down to whole pixels, so it must not fall a hair short.
    io.DisplaySize = {kit.window.right + 0.001F, kit.window.bottom + 0.001F};
    io.DisplayFramebufferScale = {density * kit.zoom, density * kit.zoom};
    const double time = now();
    io.DeltaTime = static_cast<float>(std::clamp(time - std::exchange(passed_at, time), 1e-4, 0.5));
    const bool had_press = imgui::has_queued_input_besides_movement();

    Ui ui{session, kit, memory, *kit.theme};
    kit.begin(*renderer);
    draw_screen(ui);
    kit.end();
    if (!io.MouseDown[0]) memory.drag.reset();
    shown_revision = session.revision();
    for (const Ui::Request& request : ui.requests) perform(request);
    if (ui.afterwards) {
      ui.afterwards();
      keep_still();
    }
    return had_press || ui.afterwards || kit.unsettled;
  }

  void perform(const Ui::Request& request) {
    // A pointer that is held still requests the same action in every frame of its drag.
    const bool is_drag = request.action && request.phase == Phase::dragging;
    if (is_drag && last_drag_action == *request.action) return;
    last_drag_action = is_drag ? std::optional(*request.action) : std::nullopt;

    const auto is = [&](Command command) { return request.action && *request.action == session::Action(command); };
    if (kit.platform.has_history() && (is(Command::undo) || is(Command::redo))) {
      kit.platform.go(is(Command::undo) ? HistoryDirection::back : HistoryDirection::forward);
      return;
    }
    const bool user_chose_to_play = session.player().playing() || is(Command::play_or_pause);
    session.perform(request.action, request.phase);
    if (!user_chose_to_play) keep_still();
  }

  /// Pauses a run that has started to play by itself, if the user has asked for reduced motion.
  void keep_still() {
    if (session.player().playing() && kit.platform.prefers_stillness()) session.perform(Command::pause);
  }

  /// Updates the screen after an attempt to open a link or a file. Shows the refusal and returns false if it failed.
  bool finish_opening(const Expected<void>& result) {
    touched = true;
    memory.exchange.has_opened = true;
    if (result) {
      keep_still();
    } else {
      session.notify({session::Notice::Level::error, result.error().what()});
    }
    return result.has_value();
  }

  session::Session& session;
  Context context;
  Kit kit;
  std::optional<Renderer> renderer;
  Memory memory;
  std::optional<session::Action> last_drag_action;
  Point size = standard_window_size;
  float density = 1;
  double passed_at = 0;
  std::uint64_t shown_revision = 0;
  bool touched = true;
};

Screen::Screen(session::Session& session, Platform& platform) : parts_(std::make_unique<Parts>(session, platform)) {
  parts_->keep_still();
}
Screen::~Screen() = default;

void Screen::gain_graphics() {
  parts_->renderer.emplace();
  parts_->touched = true;
}

void Screen::lose_graphics() {
  parts_->renderer.reset();
}

void Screen::resize(Point size, float density) {
  parts_->size = size;
  parts_->density = density;
  parts_->touched = true;
}

void Screen::point(Point at, bool finger) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMouseSourceEvent(finger ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  io.AddMousePosEvent(at.x / parts_->kit.zoom, at.y / parts_->kit.zoom);
}

void Screen::leave() {
  ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
}
void Screen::press(bool down) {
  ImGui::GetIO().AddMouseButtonEvent(0, down);
}

void Screen::abandon_touch() {
  parts_->kit.abandon_touch();
  // The first finger of a pinch may have begun to turn a surface.
  if (auto& drag = parts_->memory.drag; drag && drag->hit.turns) drag.reset();
}

void Screen::type(char32_t letter) {
  if (ImGui::GetIO().WantTextInput) ImGui::GetIO().AddInputCharacter(letter);
}

bool Screen::wheel(float pixels) {
  // Which panel is under the pointer is known only from a frame laid out since it moved.
  lay_out();
  if (!parts_->kit.can_scroll(pixels > 0)) return false;
  const float pixels_in_notch = 5 * ImGui::GetStyle().FontSizeBase * parts_->kit.zoom;
  ImGui::GetIO().AddMouseWheelEvent(0, -pixels / pixels_in_notch);
  return true;
}

bool Screen::key(const Key& key) {
  // ImGui cannot move the focus on from a control that has disappeared, so Tab then starts from the first control.
  if (key.name == "Tab") imgui::clear_stale_focus();
  const bool navigating = imgui::is_focus_visible() && imgui::has_focused_item();
  if (key.name == "Tab" && parts_->kit.platform.has_neighbours() && parts_->kit.focus_at_end(!key.shift)) {
    ImGui::SetNavCursorVisible(false);
    parts_->touched = true;
    return false;
  }
  const bool imgui_first =
      navigating || ImGui::GetIO().WantTextInput || imgui::is_any_popup_open() || key.name == "Tab";
  if (imgui_first && pass_to_imgui(key)) return true;
  const auto command = ImGui::GetIO().WantTextInput ? std::nullopt : command_for(key);
  if (command) perform(*command);
  return command.has_value();
}

void Screen::finish_entry(std::optional<std::string> text) {
  parts_->kit.finish_entry(std::move(text));
  parts_->touched = true;
}

void Screen::perform(const Expected<session::Action>& action) {
  parts_->perform({action});
}

bool Screen::open(std::string_view link) {
  return parts_->finish_opening(parts_->session.open(link, session::WithoutStep::play));
}

bool Screen::admits(const std::string& name, double bytes) {
  return parts_->finish_opening(session::check_file(name, bytes));
}

void Screen::open_file(const std::string& name, std::string bytes) {
  auto table = session::open_file(parts_->session, name, std::move(bytes));
  if (!table) {
    parts_->finish_opening(std::unexpected(table.error()));
    return;
  }
  parts_->finish_opening({});
  Exchange& exchange = parts_->memory.exchange;
  exchange.table = *std::move(table);
  if (exchange.table) exchange.ask_for(Dialog::table);
}

void Screen::refuse(std::string_view reason) {
  parts_->finish_opening(lateral::refuse("{}", reason));
}

std::string Screen::title() const {
  const session::Session& session = parts_->session;
  return text::format("{}{} – Lateral", session::title_of(session.state()),
                      session.verification() == session::Verification::verified ? " (verified)" : "");
}

bool Screen::stale() const {
  return parts_->renderer && (parts_->touched || parts_->kit.restless || imgui::has_queued_input() ||
                              parts_->shown_revision != parts_->session.revision());
}

void Screen::lay_out() {
  if (!stale()) return;
  bool is_out_of_date = parts_->pass();

  // ImGui handles at most one press or release in a pass, so that a quick click is not lost. Each pass takes at least
  // one event from the queue.
  while (imgui::has_queued_input()) is_out_of_date = parts_->pass();

  // A pass that changed what is shown is followed by one that shows the change. That can repeat: a press opens a
  // dialog, the dialog is resized to fit its content, and then its scrolling is adjusted to the new size. The limit
  // only guards against a layer whose size never settles.
  constexpr int max_follow_up_passes = 8;
  for (int passes = 0; is_out_of_date && passes < max_follow_up_passes; ++passes) is_out_of_date = parts_->pass();
  parts_->touched = true;
}

void Screen::draw() {
  if (!parts_->renderer) return;
  parts_->touched = true;
  lay_out();
  parts_->renderer->render(parts_->kit.theme->desk);
  parts_->touched = false;
}

const std::vector<Control>& Screen::controls() const {
  return parts_->kit.controls();
}

}  // namespace lateral::ui
