// The program as the page's JavaScript sees it. web/core.d.ts describes these bindings.
#include <emscripten/bind.h>
#include <emscripten/html5.h>

#include "apps/browser/js_names.hpp"
#include "apps/browser/page_outline.hpp"
#include "apps/browser/page_platform.hpp"
#include "apps/browser/page_storage.hpp"
#include "apps/browser/page_workers.hpp"
#include "base/error.hpp"
#include "experiment/attach.hpp"
#include "labs/labs.hpp"
#include "session/outline.hpp"
#include "ui/screen.hpp"

namespace lateral::browser {
namespace {

using emscripten::val;

struct Page {
  explicit Page(const val& host)
      : platform(host),
        workers(host["workers"], all_labs()),
        device_storage(host["deviceStorage"]),
        tab_storage(host["tabStorage"]),
        session(all_labs(), workers, {device_storage, tab_storage}),
        screen(session, platform) {}

  PagePlatform platform;
  PageWorkers workers;
  PageStorage device_storage;
  PageStorage tab_storage;
  session::Session session;
  ui::Screen screen;
  std::optional<Task<experiment::Report>> report;
  session::State counted_state = session.state();
  int edit_count = 0;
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

/// Returns a number that has grown if the experiment or the assignment has changed since the last call.
int count_edits(Page& page) {
  const session::State& state = page.session.state();
  const session::State& counted = page.counted_state;
  if (!state.experiment.same_runs(counted.experiment) || state.experiment.view != counted.experiment.view ||
      state.assignment != counted.assignment) {
    page.counted_state = state;
    ++page.edit_count;
  }
  return page.edit_count;
}

bool has_unstored_answers(Page& page) {
  const session::WorkStore& store = page.session.work_store();
  return store.cannot_store() && !store.is_visitor_unknown() && !store.current().for_hand_in().answers.empty();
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
  bind(type, "revision", [](Page& page) { return static_cast<double>(page.session.revision()); });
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

void bind_tab(const emscripten::class_<Page>& type) {
  bind(type, "startTab", [](Page& page, Text address, bool is_reload) {
    return page.screen.start_tab(address, is_reload ? session::PageLoad::reload : session::PageLoad::unknown);
  });
  bind(type, "saveTab", [](Page& page, Text address) { page.session.save_tab(address); });
  bind(type, "address", [](Page& page) { return page.session.address(); });
  bind(type, "historyEntry", [](Page& page) { return page.session.history_entry(); });
  bind(type, "returnTo", [](Page& page, Text entry) { return page.screen.return_to(entry); });
  bind(type, "largeMoves", [](Page& page) { return static_cast<double>(page.session.large_moves()); });
  bind(type, "editCount", count_edits);
  bind(type, "holdsData", [](Page& page) { return holds_data(page.session.experiment()); });
  bind(type, "isReadingHandIn", [](Page& page) { return page.session.received().has_value(); });
  bind(type, "refreshStoredWork", [](Page& page) { page.session.refresh_stored_work(); });
  bind(type, "hasUnstoredAnswers", has_unstored_answers);
}

void bind_screen(const emscripten::class_<Page>& type) {
  bind(type, "startGraphics", start_graphics);
  bind(type, "stopGraphics", [](Page& page) { page.screen.stop_graphics(); });
  bind(type, "resize", [](Page& page, float x, float y, float density) { page.screen.resize({x, y}, density); });
  bind(type, "needsRedraw", [](Page& page) { return page.screen.needs_redraw(); });
  bind(type, "layOut", [](Page& page) { page.screen.lay_out(); });
  bind(type, "draw", [](Page& page) { page.screen.draw(); });
  bind(type, "controls", controls);
  bind(type, "hasDialog", [](Page& page) { return page.screen.has_dialog(); });
  bind(type, "closeDialog", [](Page& page) { page.screen.close_dialog(); });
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
  bind(type, "changeText", [](Page& page, Text text) { page.screen.change_text(text); });
  bind(type, "finishTextEdit",
       [](Page& page, Text text, Text end) { page.screen.finish_text_edit(text, text_edit_end_named(end)); });
  bind(type, "finishCopy", [](Page& page, Text text, bool copied) { page.screen.finish_copy(text, copied); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(lateral) {
  emscripten::function("serve", &serve);
  emscripten::constant("maxAnswerBytes", session::max_answer_bytes);
  const emscripten::class_<Page> type("Page");
  type.constructor<val>();
  bind_session(type);
  bind_tab(type);
  bind_screen(type);
  bind_input(type);
}

}  // namespace lateral::browser
