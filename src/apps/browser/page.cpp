// The program as the page's JavaScript sees it. web/core.d.ts describes these bindings.
#include <emscripten/bind.h>
#include <emscripten/html5.h>

#include "apps/browser/page_outline.hpp"
#include "apps/browser/page_platform.hpp"
#include "apps/browser/page_workers.hpp"
#include "base/error.hpp"
#include "labs/labs.hpp"
#include "session/outline.hpp"
#include "ui/screen.hpp"

namespace lateral::browser {
namespace {

using emscripten::val;

struct Page {
  explicit Page(const val& host)
      : platform(host), workers(host["workers"], all_labs()), session(all_labs(), workers), screen(session, platform) {}

  PagePlatform platform;
  PageWorkers workers;
  session::Session session;
  ui::Screen screen;
  std::optional<Task<experiment::Report>> report;
};

/// Returns the reason if the link is refused, and otherwise an empty string.
std::string open_for_script(Page& page, const std::string& link) {
  const Expected<void> opened = page.session.open(link, session::WithoutStep::go_to_end);
  return opened ? "" : opened.error().what();
}

/// Works on the report for one slice. Returns its JSON once it is finished, and until then an empty string.
std::string continue_report(Page& page) {
  if (!page.report->resume()) return {};
  return to_json(std::exchange(page.report, std::nullopt)->finish());
}

bool start_graphics(Page& page) {
  if (emscripten_webgl_get_current_context() == 0) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.antialias = attributes.depth = false;
    const auto context = emscripten_webgl_create_context("#screen", &attributes);
    if (context == 0) return false;
    emscripten_webgl_make_context_current(context);
  }
  page.screen.start_graphics();
  return true;
}

val controls(Page& page) {
  val list = val::array();
  for (const ui::Control& control : page.screen.controls()) list.call<void>("push", to_object(control));
  return list;
}

std::string serve(std::string request) {
  return experiment::serve(std::move(request), all_labs()).finish();
}

using Text = const std::string&;

/// Binds a function, or a lambda without captures, as a method of JavaScript's Page.
void bind(const emscripten::class_<Page>& type, const char* name, auto body) {
  type.function(name, +body);
}

void bind_session(const emscripten::class_<Page>& type) {
  bind(type, "openForScript", open_for_script);
  bind(type, "reachedStep", [](Page& page) { return page.session.player().reached_step(); });
  bind(type, "playing", [](Page& page) { return page.session.player().playing(); });
  bind(type, "hasPendingFigures", [](Page& page) { return page.session.scheduler().has_pending_figures(); });
  bind(type, "link", [](Page& page) { return page.session.link(); });
  bind(type, "revision", [](Page& page) { return static_cast<double>(page.session.revision()); });
  bind(type, "undoEntriesAdded",
       [](Page& page) { return static_cast<double>(page.session.history().entries_added()); });
  bind(type, "outline", [](Page& page) { return outline_of(page.session); });
  bind(type, "valueTables", [](Page& page, Text key) { return value_tables_of(page.session, key); });
  bind(type, "spokenStatus", [](Page& page) { return session::spoken_status(page.session); });
  bind(type, "report", [](Page& page) { return to_json(page.session.report().finish()); });
  bind(type, "beginReport", [](Page& page) { page.report = page.session.report(); });
  bind(type, "continueReport", continue_report);
  bind(type, "work", [](Page& page, double seconds) { return page.session.work(seconds); });
  bind(type, "receiveReply", [](Page& page, int id, Text reply) { page.workers.receive_reply({id, reply}); });
  bind(type, "fallBackToMainThread", [](Page& page) { page.workers.fall_back_to_main_thread(); });
}

void bind_screen(const emscripten::class_<Page>& type) {
  bind(type, "startGraphics", start_graphics);
  bind(type, "stopGraphics", [](Page& page) { page.screen.stop_graphics(); });
  bind(type, "resize", [](Page& page, float x, float y, float density) { page.screen.resize({x, y}, density); });
  bind(type, "needsRedraw", [](Page& page) { return page.screen.needs_redraw(); });
  bind(type, "layOut", [](Page& page) { page.screen.lay_out(); });
  bind(type, "draw", [](Page& page) { page.screen.draw(); });
  bind(type, "controls", controls);
  bind(type, "title", [](Page& page) { return page.screen.title(); });
}

void bind_input(const emscripten::class_<Page>& type) {
  bind(type, "act", [](Page& page, Text action, Text argument) {
    page.screen.perform(session::parse_action(page.session, action, argument));
  });
  bind(type, "openLink", [](Page& page, Text link) { return page.screen.open_link(link); });
  bind(type, "checkFileBeforeReading",
       [](Page& page, Text name, double bytes) { return page.screen.check_file_before_reading(name, bytes); });
  bind(type, "openFile", [](Page& page, Text name, std::string file) { page.screen.open_file(name, std::move(file)); });
  bind(type, "showOpenError", [](Page& page, Text reason) { page.screen.show_open_error(reason); });
  bind(type, "movePointer",
       [](Page& page, float x, float y, bool is_touch) { page.screen.move_pointer({x, y}, is_touch); });
  bind(type, "pointerLeft", [](Page& page) { page.screen.pointer_left(); });
  bind(type, "setPointerDown", [](Page& page, bool down) { page.screen.set_pointer_down(down); });
  bind(type, "cancelTouch", [](Page& page) { page.screen.cancel_touch(); });
  bind(type, "turnWheel", [](Page& page, float pixels) { return page.screen.turn_wheel(pixels); });
  bind(type, "pressKey",
       [](Page& page, Text name, bool command, bool shift) { return page.screen.press_key({name, command, shift}); });
  bind(type, "finishTextEdit", [](Page& page, Text text, bool accepted) {
    page.screen.finish_text_edit(accepted ? std::optional(text) : std::nullopt);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(lateral) {
  emscripten::function("serve", &serve);
  const emscripten::class_<Page> type("Page");
  type.constructor<val>();
  bind_session(type);
  bind_screen(type);
  bind_input(type);
}

}  // namespace lateral::browser
