#include "base/error.hpp"
#include "experiment/csv.hpp"
#include "experiment/thread_workers.hpp"
#include "support/links.hpp"

using namespace lateral;
using namespace lateral::experiment;
using namespace lateral::testing;

namespace {

Sweep small_sweep() {
  return *sweep_in_view(
      read("preset=experts-compare&epochs=3&seed=5&seeds=4&sweep=zeta_1_inf&sweep2=hidden_1_2_3").experiment);
}

std::vector<std::string> rows_from(Workers& workers, bool interrupted = false) {
  const Sweep sweep = small_sweep();
  std::vector<std::string> rows(sweep.size());
  for (Batch batch = sweep.batch(); !batch.finished();) {
    for (const auto& [job, report] : value_or_throw(batch.poll(workers, 0.01))) {
      CHECK(rows[job].empty());
      rows[job] = sweep_row(sweep, job, report);
    }
    if (interrupted && batch.done() > 5) {
      batch.withdraw(workers);
      interrupted = false;
    }
  }
  return rows;
}

}  // namespace

TEST_CASE("a sweep multiplies its values, and counts seeds up from the link's") {
  const Sweep sweep = small_sweep();
  CHECK(sweep.size() == 24);
  CHECK(write_link(sweep.experiment(23)) == "v=1&preset=experts-compare&epochs=3&hidden=3&seed=8&zeta=inf");
  CHECK(sweep_header(sweep).starts_with("zeta,hidden,seed,"));
  CHECK(sweep_header(sweep) == doctest::Contains(",b.rmse,"));
}

TEST_CASE("a batch gives the numbers of single runs, on any number of workers, interrupted or not") {
  InlineWorkers inline_workers(all_labs());
  const std::vector<std::string> rows = rows_from(inline_workers);
  CHECK(rows[9] == sweep_row(small_sweep(), 9, run(write_link(small_sweep().experiment(9)))));
  CHECK(rows_from(inline_workers, true) == rows);
#ifndef __EMSCRIPTEN__
  for (const int count : {1, 3}) {
    ThreadWorkers threads(all_labs(), count);
    CHECK(rows_from(threads) == rows);
    CHECK(rows_from(threads, true) == rows);
  }
#endif
}

TEST_CASE("a job's refusal reaches its batch") {
  InlineWorkers workers(all_labs());
  Batch batch(1, [](int /*index*/) { return Job{"preset=masks-fig2&units=0"}; });
  CHECK_THROWS_WITH_AS(value_or_throw(batch.poll(workers, 1)), doctest::Contains("units cannot be"), BadInput);
}

TEST_CASE("a formula in a sweep stays text in a spreadsheet") {
  const Experiment base = read("preset=experts-fig4&epochs=1").experiment;
  const Sweep sweep(base, {read_variation(base, "formula", std::array<std::string_view, 1>{"-x*theta"})}, 1);
  CHECK(sweep_row(sweep, 0, run(write_link(sweep.experiment(0)))).starts_with("'-x*theta,1,"));
}
