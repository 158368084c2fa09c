#include <cstdio>
#include <print>

#include "apps/desktop/folder_storage.hpp"
#include "apps/desktop/stop_signals.hpp"
#include "apps/desktop/window.hpp"
#include "base/clock.hpp"
#include "base/error.hpp"
#include "experiment/attach.hpp"
#include "experiment/link_file.hpp"
#include "experiment/thread_workers.hpp"
#include "labs/labs.hpp"

namespace lateral::desktop {
namespace {

constexpr const char* usage =
    "Usage: lateral-desktop [LINK or FILE.lateral]\n"
    "The link or the file may be a hand-in. Answers are kept in $XDG_DATA_HOME/lateral or ~/.local/share/lateral.\n"
    "On closing, it prints the link to what was on the screen. Share puts LATERAL_SITE, if set, before its links.";

/// The main loop. It works in short slices, draws when something has changed, and otherwise sleeps.
void run(session::Session& session, FolderStorage& device_storage) {
  constexpr double slice_seconds = 0.008;
  Window window;
  const StopSignals signals([&] { window.close(); });
  ui::Screen screen(session, window);
  window.connect(screen, [&] {
    device_storage.reload();
    session.refresh_stored_work();
  });
  for (std::optional<double> wait = 0; window.handle_events(wait);) {
    screen.lay_out();
    const bool busy = session.work(slice_seconds);
    const bool needs_redraw = screen.needs_redraw();
    if (needs_redraw) window.draw();
    window.set_title(screen.title());
    // Waiting while playing limits the frame rate on systems where swapping buffers does not wait for the display.
    wait = session.player().playing() && session.player().reached_step() ? slice_seconds / 2 : 0;
    if (!busy && !needs_redraw) wait.reset();
  }
  screen.lay_out();
  // The link that is printed on closing has a check only if the runs have reached their step, so they get two seconds.
  session.perform(session::Command::pause);
  for (const double limit = now() + 2; !session.player().reached_step() && now() < limit;) session.work(slice_seconds);
}

int start(std::span<char*> arguments) {
  if (arguments.size() > 1 || (arguments.size() == 1 && arguments[0][0] == '-')) {
    const bool asked_for_help = std::string_view(arguments[0]) == "--help" || std::string_view(arguments[0]) == "-h";
    std::println(asked_for_help ? stdout : stderr, "{}", usage);
    return asked_for_help ? 0 : 2;
  }
  experiment::ThreadWorkers workers(all_labs());
  FolderStorage device_storage(storage_folder());
  session::MemoryStorage tab_storage;
  session::Session session(all_labs(), workers, {device_storage, tab_storage});
  if (!arguments.empty()) {
    value_or_throw(session.open(experiment::link_argument(arguments[0]), session::WithoutStep::play));
  }
  run(session, device_storage);
  std::println("#{}", session.link());
  if (holds_data(without_unused_data(session.experiment()))) {
    std::println(stderr, "That link holds your data. Whoever has the link has the data.");
  }
  return 0;
}

}  // namespace
}  // namespace lateral::desktop

int main(int count, char** arguments) {
  try {
    return lateral::desktop::start(std::span(arguments, count).subspan(1));
  } catch (const std::exception& problem) {
    // Unlike std::println, these cannot throw.
    std::fputs(problem.what(), stderr);
    std::fputc('\n', stderr);
    return dynamic_cast<const lateral::BadInput*>(&problem) ? 2 : 1;
  }
}
