#include "ui/screen.hpp"

#include <imgui.h>

#include <cmath>

#include "base/clock.hpp"
#include "base/error.hpp"
#include "session/controls.hpp"
#include "session/open_file.hpp"
#include "session/sharing.hpp"
#include "ui/gl/renderer.hpp"
#include "ui/imgui_adapter.hpp"
#include "ui/keys.hpp"
#include "ui/parts/parts.hpp"

namespace lateral::ui {
namespace {

/// Creates and configures the ImGui context, and destroys it again.
struct ImguiSetup {
  explicit ImguiSetup(Platform& platform) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    io.ConfigMacOSXBehaviors = false;
    imgui::disable_window_switching();
    ImGui::SetNavCursorVisible(false);
    ImGuiPlatformIO& platform_io = ImGui::GetPlatformIO();
    platform_io.Platform_ClipboardUserData = &platform;
    platform_io.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
      current_platform().copy_to_clipboard(text);
    };
    platform_io.Platform_GetClipboardTextFn = [](ImGuiContext*) { return current_platform().clipboard_text(); };
  }
  ~ImguiSetup() { ImGui::DestroyContext(); }
  ImguiSetup(const ImguiSetup&) = delete;
  ImguiSetup& operator=(const ImguiSetup&) = delete;

  static Platform& current_platform() {
    return *static_cast<Platform*>(ImGui::GetPlatformIO().Platform_ClipboardUserData);
  }
};

}  // namespace

struct Screen::Impl {
  Impl(session::Session& shown_session, Platform& platform)
      : session(shown_session), imgui_setup(platform), toolkit(platform) {}

  /// Runs ImGui for one frame without drawing it, and then performs the actions that the frame requested. Returns true
  /// if the frame may be out of date already, because it handled a press or a key, opened something, or resized a
  /// layer.
  bool run_pass() {
    const session::Preferences& preferences = session.preferences();
    toolkit.theme = preferences.colours == view::ColourScheme::dark ? &dark_theme() : &light_theme();
    toolkit.zoom = zoom_for(size, preferences.large_type);
    toolkit.window = Rect::at({}, size * (1 / toolkit.zoom));
    toolkit.platform.apply_theme(*toolkit.theme, toolkit.zoom);
    ImGuiIO& io = ImGui::GetIO();
    // ImGui multiplies the size by the scale and truncates the result to whole pixels. The small addition stops a
    // rounding error from losing a pixel.
    io.DisplaySize = {toolkit.window.right + 0.001F, toolkit.window.bottom + 0.001F};
    io.DisplayFramebufferScale = {density * toolkit.zoom, density * toolkit.zoom};
    const double time = now();
    io.DeltaTime = static_cast<float>(std::clamp(time - std::exchange(last_pass_time, time), 1e-4, 0.5));
    const bool had_input = imgui::has_queued_input_besides_movement();

    Ui ui{session, toolkit, state, *toolkit.theme};
    toolkit.begin_frame(*renderer);
    draw_screen(ui);
    toolkit.end_frame();
    if (!io.MouseDown[0]) state.drag.reset();
    shown_revision = session.revision();
    for (const Ui::Request& request : ui.requests) perform(request);
    if (ui.after_frame) {
      ui.after_frame();
      pause_if_motion_reduced();
    }
    return had_input || state.dialogs.requested_dialog || ui.after_frame || toolkit.needs_relayout;
  }

  void perform(const Ui::Request& request) {
    // A pointer that is held still requests the same action in every frame of its drag.
    const bool is_drag = request.action && request.phase == Phase::dragging;
    if (is_drag && last_drag_action == *request.action) return;
    last_drag_action = is_drag ? std::optional(*request.action) : std::nullopt;

    const auto is = [&](Command command) { return request.action && *request.action == session::Action(command); };
    if (is(Command::hand_in)) state.dialogs.request_dialog(Dialog::hand_in);
    if (is(Command::list_stored_work)) state.dialogs.request_dialog(Dialog::stored_work);
    const bool user_chose_to_play = session.player().playing() || is(Command::play_or_pause);
    session.perform(request.action, request.phase);
    if (!user_chose_to_play) pause_if_motion_reduced();
  }

  /// Pauses a run that has started to play by itself, if the user has asked for reduced motion.
  void pause_if_motion_reduced() {
    if (session.player().playing() && toolkit.platform.prefers_reduced_motion()) session.perform(Command::pause);
  }

  /// Updates the screen after an attempt to open a link or a file. Shows the refusal and returns false if it failed.
  bool finish_opening(const Expected<void>& result) {
    redraw_requested = true;
    state.dialogs.opened_something = true;
    if (result) {
      pause_if_motion_reduced();
    } else {
      session.notify({session::Notice::Level::error, result.error().what()});
    }
    return result.has_value();
  }

  session::Session& session;
  ImguiSetup imgui_setup;
  Toolkit toolkit;
  std::optional<Renderer> renderer;
  UiState state;
  std::optional<session::Action> last_drag_action;
  Point size = standard_window_size;
  float density = 1;
  double last_pass_time = 0;
  std::uint64_t shown_revision = 0;
  bool redraw_requested = true;
};

Screen::Screen(session::Session& session, Platform& platform) : impl_(std::make_unique<Impl>(session, platform)) {
  impl_->pause_if_motion_reduced();
}
Screen::~Screen() = default;

void Screen::start_graphics() {
  impl_->renderer.emplace();
  impl_->redraw_requested = true;
}

void Screen::stop_graphics() {
  impl_->renderer.reset();
}

void Screen::resize(Point size, float density) {
  impl_->size = size;
  impl_->density = density;
  impl_->redraw_requested = true;
}

void Screen::move_pointer(Point at, bool is_touch) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddMouseSourceEvent(is_touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  io.AddMousePosEvent(at.x / impl_->toolkit.zoom, at.y / impl_->toolkit.zoom);
}

void Screen::pointer_left() {
  ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
}
void Screen::set_pointer_down(bool down) {
  if (down) impl_->toolkit.tabbed_out_of_free_text = false;
  ImGui::GetIO().AddMouseButtonEvent(0, down);
}

void Screen::cancel_touch() {
  impl_->toolkit.cancel_touch();
  // The first finger of a pinch may already have started to turn a surface, and that turn must not be kept.
  if (auto& drag = impl_->state.drag; drag && drag->hit.drag_turns_camera) drag.reset();
}

void Screen::type_character(char32_t character) {
  if (ImGui::GetIO().WantTextInput) ImGui::GetIO().AddInputCharacter(character);
}

bool Screen::turn_wheel(float pixels) {
  // The panel under the pointer is known only from a pass that has run since the pointer moved.
  lay_out();
  if (!impl_->toolkit.can_scroll(pixels > 0)) return false;
  constexpr float lines_per_notch = 5;  // ImGui scrolls this far for one notch of the wheel.
  const float pixels_per_notch = lines_per_notch * ImGui::GetStyle().FontSizeBase * impl_->toolkit.zoom;
  ImGui::GetIO().AddMouseWheelEvent(0, -pixels / pixels_per_notch);
  return true;
}

bool Screen::press_key(const Key& key) {
  // ImGui cannot move the focus on from a control that has disappeared, so Tab then starts from the first control.
  if (key.name == "Tab") imgui::clear_stale_focus();
  if (key.name == "Tab" || key.name == "Escape") impl_->toolkit.tabbed_out_of_free_text = false;
  const bool navigating = imgui::is_focus_visible() && imgui::has_focused_item();
  if (key.name == "Tab" && impl_->toolkit.platform.can_tab_out() && impl_->toolkit.is_focus_at_end(!key.shift)) {
    ImGui::SetNavCursorVisible(false);
    impl_->redraw_requested = true;
    return false;
  }
  const bool imgui_has_priority =
      navigating || ImGui::GetIO().WantTextInput || imgui::is_any_popup_open() || key.name == "Tab";
  if (imgui_has_priority && pass_to_imgui(key)) return true;
  // Letters that are typed while a dialog is open were probably meant for one of its fields.
  if (ImGui::GetIO().WantTextInput || impl_->toolkit.is_editing_any_field() || has_dialog()) return false;
  if (impl_->toolkit.tabbed_out_of_free_text && !key.command) return false;
  const auto command = command_for(key);
  if (!command || !is_offered(impl_->session.state().assignment, *command)) return false;
  perform(*command);
  return true;
}

void Screen::change_text(std::string text) {
  impl_->toolkit.change_text(std::move(text));
  impl_->redraw_requested = true;
}

void Screen::finish_text_edit(std::string text, TextEditEnd end) {
  impl_->toolkit.finish_text_edit(std::move(text), end);
  impl_->redraw_requested = true;
}

void Screen::finish_copy(const std::string& text, bool copied) {
  impl_->state.dialogs.finish_copy(text, copied);
  impl_->redraw_requested = true;
}

bool Screen::has_dialog() const {
  return impl_->toolkit.has_dialog();
}

void Screen::close_dialog() {
  impl_->toolkit.request_closing_dialog();
  impl_->redraw_requested = true;
}

bool Screen::start_tab(std::string_view address, session::PageLoad load) {
  return impl_->finish_opening(impl_->session.start_tab(address, load));
}

bool Screen::return_to(std::string_view history_entry) {
  return impl_->finish_opening(impl_->session.return_to(history_entry));
}

void Screen::perform(const Expected<session::Action>& action) {
  impl_->perform({action});
}

bool Screen::open_link(std::string_view link) {
  return impl_->finish_opening(impl_->session.open(link, session::WithoutStep::play));
}

bool Screen::check_file_before_reading(const std::string& name, double bytes) {
  return impl_->finish_opening(session::check_file(name, bytes));
}

void Screen::open_file(const std::string& name, std::string bytes) {
  auto table = session::open_file(impl_->session, name, std::move(bytes));
  if (!table) {
    impl_->finish_opening(std::unexpected(table.error()));
    return;
  }
  impl_->finish_opening({});
  DialogState& dialogs = impl_->state.dialogs;
  dialogs.table = *std::move(table);
  if (dialogs.table) dialogs.request_dialog(Dialog::table);
}

void Screen::show_open_error(std::string_view reason) {
  impl_->finish_opening(refuse("{}", reason));
}

std::string Screen::title() const {
  const session::Session& session = impl_->session;
  return text::format("{}{} – Lateral", session::title_of(session.state()),
                      session.verification() == session::Verification::verified ? " (verified)" : "");
}

bool Screen::needs_redraw() const {
  return impl_->renderer && (impl_->redraw_requested || impl_->toolkit.needs_redraw || imgui::has_queued_input() ||
                             impl_->shown_revision != impl_->session.revision());
}

void Screen::lay_out() {
  if (!needs_redraw()) return;
  bool is_out_of_date = impl_->run_pass();

  // ImGui handles at most one press or release in a pass, so that a quick click is not lost. Each pass takes at least
  // one event from the queue.
  while (imgui::has_queued_input()) is_out_of_date = impl_->run_pass();

  // A pass that changed what is shown is followed by one that shows the change. That can repeat: a press opens a
  // dialog, the dialog is resized to fit its content, and then its scrolling is adjusted to the new size. The limit
  // only guards against a layer whose size never settles.
  constexpr int max_follow_up_passes = 8;
  for (int passes = 0; is_out_of_date && passes < max_follow_up_passes; ++passes) is_out_of_date = impl_->run_pass();
  impl_->redraw_requested = true;
}

void Screen::draw() {
  if (!impl_->renderer) return;
  impl_->redraw_requested = true;
  lay_out();
  impl_->renderer->render(impl_->toolkit.theme->background);
  impl_->redraw_requested = false;
}

const std::vector<Control>& Screen::controls() const {
  return impl_->toolkit.controls();
}

}  // namespace lateral::ui
