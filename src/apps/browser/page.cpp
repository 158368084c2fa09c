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

std::string open(Page& page, const std::string& link) {
  try {
    page.session.open(link, session::Session::Opening::at_end);
    return {};
  } catch (const BadInput& refusal) {
    return refusal.what();
  }
}

std::string continue_report(Page& page) {
  if (!page.report->resume()) return {};
  return to_json(std::exchange(page.report, std::nullopt)->finish());
}

bool gain_graphics(Page& page) {
  if (emscripten_webgl_get_current_context() == 0) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.antialias = attributes.depth = false;
    const auto context = emscripten_webgl_create_context("#screen", &attributes);
    if (context == 0) return false;
    emscripten_webgl_make_context_current(context);
  }
  page.screen.gain_graphics();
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

}  // namespace

EMSCRIPTEN_BINDINGS(lateral) {
  using Text = const std::string&;
  emscripten::function("serve", &serve);
  emscripten::class_<Page>("Page")
      .constructor<val>()
      .function(
          "visit", +[](Page& page, Text link) { return page.screen.open(link); })
      .function("open", &open)
      .function(
          "admits", +[](Page& page, Text name, double bytes) { return page.screen.admits(name, bytes); })
      .function(
          "openFile", +[](Page& page, Text name, std::string bytes) { page.screen.open_file(name, std::move(bytes)); })
      .function(
          "refuse", +[](Page& page, Text reason) { page.screen.refuse(reason); })
      .function(
          "act", +[](Page& page, Text action, Text argument) { page.screen.act(action, argument); })
      .function(
          "drawing", +[](Page& page) { return page.session.drawing(); })
      .function(
          "outline", +[](Page& page) { return outline_of(page.session); })
      .function(
          "values", +[](Page& page, Text key) { return values_of(page.session, key); })
      .function(
          "spokenStatus", +[](Page& page) { return session::spoken_status(page.session); })
      .function(
          "arrived", +[](Page& page) { return page.session.arrived(); })
      .function(
          "playing", +[](Page& page) { return page.session.playing(); })
      .function(
          "link", +[](Page& page) { return page.session.link(); })
      .function(
          "revision", +[](Page& page) { return static_cast<double>(page.session.revision()); })
      .function(
          "commits", +[](Page& page) { return static_cast<double>(page.session.commits()); })
      .function(
          "report", +[](Page& page) { return to_json(page.session.report().finish()); })
      .function(
          "beginReport", +[](Page& page) { page.report = page.session.report(); })
      .function("continueReport", &continue_report)
      .function(
          "work", +[](Page& page, double seconds) { return page.session.work(seconds); })
      .function(
          "takeReply", +[](Page& page, int id, Text reply) { page.workers.take({id, reply}); })
      .function(
          "doWithoutWorkers", +[](Page& page) { page.workers.do_without_pool(); })
      .function("gainGraphics", &gain_graphics)
      .function(
          "loseGraphics", +[](Page& page) { page.screen.lose_graphics(); })
      .function(
          "resize", +[](Page& page, float x, float y, float density) { page.screen.resize({x, y}, density); })
      .function(
          "stale", +[](Page& page) { return page.screen.stale(); })
      .function(
          "layOut", +[](Page& page) { page.screen.lay_out(); })
      .function(
          "draw", +[](Page& page) { page.screen.draw(); })
      .function("controls", &controls)
      .function(
          "title", +[](Page& page) { return page.screen.title(); })
      .function(
          "abandonTouch", +[](Page& page) { page.screen.abandon_touch(); })
      .function(
          "point", +[](Page& page, float x, float y, bool finger) { page.screen.point({x, y}, finger); })
      .function(
          "leave", +[](Page& page) { page.screen.leave(); })
      .function(
          "press", +[](Page& page, bool down) { page.screen.press(down); })
      .function(
          "wheel", +[](Page& page, float pixels) { return page.screen.wheel(pixels); })
      .function(
          "key",
          +[](Page& page, Text name, bool command, bool shift) { return page.screen.key({name, command, shift}); })
      .function(
          "finishEntry", +[](Page& page, Text text, bool accepted) {
            page.screen.finish_entry(accepted ? std::optional(text) : std::nullopt);
          });
}

}  // namespace lateral::browser
