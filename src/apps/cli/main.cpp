#include <CLI/CLI.hpp>

#include "apps/cli/commands.hpp"
#include "base/error.hpp"
#include "numerics/dispatch.hpp"

using namespace lateral;
using cli::Options;

namespace {

void add_link_options(CLI::App& command, Options& options) {
  command
      .add_option("LINK", options.link, "A URL, a fragment, or a file that holds one: .lateral, .html, .svg or .png")
      ->required();
  CLI::Option* const data = command.add_option(
      "--data", options.data,
      "Your own table (CSV) or picture (PNG, JPEG). For a sweep's link, also a .lateral file that holds it");
  for (CLI::Option* columns : {command.add_option("--context", options.columns.context, "The table's context columns"),
                               command.add_option("--input", options.columns.inputs, "The table's input columns")}) {
    columns->delimiter(',')->allow_extra_args(false)->needs(data);
  }
  command.add_option("--target", options.columns.target, "The table's target column")->needs(data);
}

void add_batch_options(CLI::App& command, Options& options, const std::string& seeds_help) {
  command.add_option("--seeds", options.seeds, seeds_help)->check(CLI::Range(1, 10'000'000));
  command.add_option("--threads", options.threads, "How many runs at once (one on each core)")
      ->check(CLI::Range(1, 1024));
}

int dispatch(int count, char** arguments) {
  CLI::App app("Runs Lateral's experiments from their links, with the same bits as the page.", "lateral");
  app.set_version_flag("--version", text::format("Lateral {} ({})", LATERAL_VERSION, numerics::choose_instructions()));
  app.require_subcommand(1);

  Options options;
  cli::ExitCode code = cli::done;
  const auto add = [&](const char* name, const char* help, cli::ExitCode (*perform)(const Options&)) -> CLI::App& {
    return *app.add_subcommand(name, help)->callback([&, perform] { code = perform(options); });
  };

  CLI::App& run = add("run", "Train up to the link's step and report", cli::run);
  add_link_options(run, options);
  CLI::Option* const out =
      run.add_option("--out", options.out, "A folder for run a's .npy files, history.csv and link");
  run.add_flag("--samples", options.samples, "Also write samples.npy: exactly what was trained on")->needs(out);

  CLI::App& sweep = add("sweep", "Run a link over values and seeds, and print CSV", cli::sweep);
  add_link_options(sweep, options);
  add_batch_options(sweep, options, "How many seeds, counting up from the link's (1)");
  sweep.add_option("--vary", options.vary, "A key and its values: beta=0.5,1,2. Several multiply")
      ->allow_extra_args(false);
  sweep.add_flag("--links", options.links_only, "Print only the links, one a line, and run nothing");

  CLI::App& figure = add("figure", "Draw a figure as SVG", cli::draw_figure);
  add_link_options(figure, options);
  figure.add_option("--view", options.view, "Which figure (the link's first)");
  figure.add_option("-o,--out", options.out, "The SVG file to write (standard output)");
  figure.add_option("--width", options.width, "In pixels (1280)")->check(CLI::Range(200, 10'000));
  figure.add_option("--height", options.height, "In pixels (720)")->check(CLI::Range(200, 10'000));

  CLI::App& claims = add("claims", "Put the papers' claims to the test", cli::claims);
  add_batch_options(claims, options, "How many seeds (20)");
  claims.add_option("--seed", options.seed, "The first seed (1)");

  for (CLI::App* command : {&run, &claims, &add("presets", "List the presets", cli::presets),
                            &add("params", "List the keys of a link", cli::params)}) {
    command->add_flag("--json", options.json, "Print JSON");
  }

  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& problem) {
    return app.exit(problem) == 0 ? cli::done : cli::bad_input;
  }
  return code;
}

}  // namespace

int main(int count, char** arguments) {
  try {
    return dispatch(count, arguments);
  } catch (const std::exception& problem) {
    // Unlike std::println, fputs cannot throw.
    for (const char* part : {"lateral: ", problem.what(), "\n"}) std::fputs(part, stderr);
    return dynamic_cast<const BadInput*>(&problem) != nullptr ? cli::bad_input : cli::file_failed;
  }
}
