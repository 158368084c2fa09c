#include "apps/cli/commands.hpp"
#include "apps/cli/deferred_signals.hpp"
#include "base/error.hpp"
#include "experiment/attach.hpp"
#include "experiment/thread_workers.hpp"
#include "experiment/view.hpp"
#include "figure/svg.hpp"
#include "io/file.hpp"
#include "labs/labs.hpp"
#include "session/batches.hpp"

namespace lateral::cli {

namespace view = experiment::view;

namespace {

figure::Figure make_figure(const experiment::Experiment& experiment, const lab::Scene& scene, const std::string& key) {
  std::vector<std::string> keys;
  for (const lab::FigureKind* kind : session::applicable_figures(*experiment.lab, scene.runs.front().settings)) {
    if (kind->key == key) return kind->make(scene).finish();
    keys.emplace_back(kind->key);
  }

  experiment::ThreadWorkers workers(all_labs());
  session::Batches batches(all_labs(), workers);
  experiment::Experiment without_claims = experiment;
  without_claims.view.set(view::claims, false);
  batches.follow(without_claims);
  for (std::size_t index = 0; index < batches.figures().size(); ++index) {
    keys.push_back(batches.figures()[index].card.key);
    if (keys.back() != key) continue;
    while (batches.busy()) batches.work(1);
    if (batches.problem().empty()) return batches.figures()[index].make().finish();
  }
  if (!batches.problem().empty()) throw BadInput("{}", batches.problem());
  throw BadInput("--view cannot be {}. For this link it may be {}.", text::quote(key), text::list(keys, "or"));
}

void check_extension(const std::string& path) {
  for (const std::string_view extension : {".png", ".jpg", ".jpeg", ".pdf", ".eps"}) {
    if (io::extension_of(path) == extension) throw BadInput("--out cannot be a {} file: figure writes SVG.", extension);
  }
}

void check_figure_file(const std::string& path) {
  check_extension(path);
  const DeferredSignals signals;
  io::check_writable(path);
}

void write_figure_file(const std::string& path, std::string_view svg) {
  const DeferredSignals signals;
  io::AtomicFile file(path);
  file.write(svg);
  DeferredSignals::throw_if_any();
  file.commit();
}

}  // namespace

ExitCode draw_figure(const Options& options) {
  if (!options.out.empty()) check_figure_file(options.out);
  const experiment::Link link = open_link(options);
  const experiment::Experiment& experiment = link.experiment;
  experiment::Runs runs(experiment);
  const experiment::Snapshot snapshot = runs.train_to_step().finish();
  const experiment::Report report = experiment::report_on(snapshot, link).finish();
  const experiment::Experiment linked = without_unused_data(snapshot.experiment);

  const lab::Scene scene = runs.scene();
  const std::string key =
      options.view.empty() ? std::string(session::figures_in_view(experiment, scene.runs.front().settings).front()->key)
                           : text::lower(options.view);
  const std::string svg =
      figure::to_svg(make_figure(experiment, scene, key),
                     {.width = options.width,
                      .height = options.height,
                      .link = '#' + write_link(linked, snapshot.state_hash()),
                      .camera = {experiment.view.real(view::turn), experiment.view.real(view::tilt)},
                      .heat_maps = experiment.view.choice(view::surface) == view::SurfaceStyle::heat_map,
                      .dark = experiment.view.choice(view::theme) == view::ColourScheme::dark});
  if (options.out.empty()) {
    print(svg);
  } else {
    write_figure_file(options.out, svg);
  }
  warn(report.warnings);
  if (holds_data(linked)) tell("The link in this figure holds your data. Whoever has the figure has the data.");
  return report.verified == false ? not_verified : done;
}

}  // namespace lateral::cli
