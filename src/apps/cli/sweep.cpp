#include "apps/cli/commands.hpp"
#include "base/error.hpp"
#include "experiment/attach.hpp"
#include "experiment/csv.hpp"
#include "experiment/omitted_data.hpp"
#include "experiment/thread_workers.hpp"
#include "labs/labs.hpp"

namespace lateral::cli {

using experiment::Sweep;

namespace {

Sweep plan_sweep(experiment::Experiment base, const Options& options) {
  // A link to the last step should mean the last step of every cell, even if the sweep varies the run's length.
  if (base.step == experiment::make_plans(base).front().run_length.steps) base.step.reset();
  std::vector<experiment::Variation> variations;
  for (const std::string_view vary : options.vary) {
    const std::size_t equals = vary.find('=');
    if (equals == std::string_view::npos || equals + 1 == vary.size()) {
      throw BadInput("--vary cannot be {}. It takes a key and its values, such as beta=0.5,1,2.", text::quote(vary));
    }
    variations.push_back(
        experiment::read_variation(base, vary.substr(0, equals), text::split(vary.substr(equals + 1), ',')));
  }
  Sweep sweep(std::move(base), std::move(variations), std::max(1, options.seeds));
  value_or_throw(sweep.check_cells());
  return sweep;
}

/// Prints the rows in the order of their jobs. A row that finishes early waits for those before it.
void print_rows(const Sweep& sweep, int threads) {
  experiment::ThreadWorkers workers(all_labs(), threads);
  experiment::Batch batch = sweep.batch();
  std::map<int, std::string> waiting_rows;
  print(experiment::sweep_header(sweep));
  for (int printed = 0; printed < sweep.size();) {
    for (const auto& [job, report] : value_or_throw(batch.poll(workers, 1)))
      waiting_rows[job] = experiment::sweep_row(sweep, job, report);
    for (; waiting_rows.contains(printed); ++printed) print(waiting_rows.extract(printed).mapped());
  }
}

void print_links(const Sweep& sweep) {
  for (int job = 0; job < sweep.size(); ++job) {
    const experiment::Experiment experiment = without_unused_data(sweep.experiment(job));
    print(experiment::omit_data(write_link(experiment), *experiment.lab) + '\n');
  }
}

void tell_where_the_data_is(const Sweep& sweep, const Options& options) {
  bool uses_data = false;
  for (int cell = 0; cell < sweep.cells() && !uses_data; ++cell) {
    uses_data = holds_data(without_unused_data(sweep.experiment(cell * sweep.seeds())));
  }
  if (uses_data) {
    tell(text::format("These links refer to your data, and do not hold it. To run one, add {}.",
                      options.data.empty() ? "--data and a .lateral file that holds this sweep's link"
                                           : "the same --data and columns"));
  }
  const std::optional<lab::UserData>& user_data = sweep.base().lab->user_data;
  for (const experiment::Variation& variation : sweep.variations()) {
    if (user_data && variation.address.parameter == user_data->parameter && !options.links_only) {
      tell(text::format("The column {} holds your data.", variation.address.key()));
    }
  }
}

}  // namespace

ExitCode sweep(const Options& options) {
  const experiment::Link link = open_link(options);
  const Sweep sweep = plan_sweep(link.experiment, options);
  warn(link.warnings);
  tell_where_the_data_is(sweep, options);
  if (options.links_only) {
    print_links(sweep);
  } else {
    print_rows(sweep, options.threads);
  }
  return done;
}

}  // namespace lateral::cli
