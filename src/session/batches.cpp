#include "session/batches.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "base/error.hpp"
#include "experiment/view.hpp"
#include "experiment/view_keys.hpp"
#include "session/seed_figures.hpp"
#include "session/sweep_figures.hpp"

namespace lateral::session {

namespace view = experiment::view;
using experiment::Sweep;

void Batches::follow(const experiment::Experiment& experiment) {
  const Settings view_before = std::exchange(experiment_, experiment).view;
  const auto changed = [&](const Parameter& parameter) { return view_before[parameter] != experiment.view[parameter]; };
  if (changed(view::metric) || changed(view::sweep_as)) ++results_version_;
  problem_.clear();

  std::optional<Sweep> wanted_sweep = experiment::sweep_in_view(experiment);
  if (const Expected<void> checked = wanted_sweep ? wanted_sweep->check_cells() : Expected<void>(); !checked) {
    problem_ = checked.error().what();
    wanted_sweep.reset();
  }
  const bool wants_seeds = !wanted_sweep && experiment.view.integer(view::seeds) > 1;
  follow_claims();
  follow_sweep(seeds, wants_seeds ? std::optional(experiment::seeds_in_view(experiment)) : std::nullopt);

  // Pictures need the trained models, which workers do not send back, so the figure trains those runs itself.
  const bool as_pictures = experiment.view.choice(view::sweep_as) == view::SweepStyle::pictures;
  std::optional<Sweep> picture_sweep = as_pictures ? std::exchange(wanted_sweep, std::nullopt) : std::nullopt;
  if (picture_sweep && !(picture_sweep_ && picture_sweep_->same_jobs(*picture_sweep)))
    pictures_version_ = ++results_version_;
  picture_sweep_ = std::move(picture_sweep);
  follow_sweep(sweep, wanted_sweep);
}

void Batches::follow_claims() {
  const ClaimsRequest wanted{
      .lab = experiment_.view.choice(view::claims) ? experiment_.lab : nullptr,
      .first_seed = static_cast<std::uint32_t>(std::get<double>(*experiment_.find({.parameter = &seed_parameter}))),
      .seeds = std::max(experiment::default_claim_seeds, experiment_.view.integer(view::seeds))};
  if (std::exchange(claims_request_, wanted) == wanted) return;
  claim_tester_.reset();
  if (wanted.lab != nullptr) claim_tester_.emplace(wanted.lab->claims, labs_, wanted.first_seed, wanted.seeds);
  replace(claims, claim_tester_.transform(&experiment::ClaimTester::batch));
}

void Batches::follow_sweep(Kind kind, const std::optional<Sweep>& wanted) {
  std::optional<SweepResults>& results = results_[kind];
  if (results && wanted && results->sweep.same_jobs(*wanted)) return;
  results.reset();
  if (wanted) results = {*wanted, decltype(SweepResults::reports)(wanted->size())};
  replace(kind, wanted ? std::optional(wanted->batch(kind == seeds)) : std::nullopt);
}

void Batches::replace(Kind kind, std::optional<experiment::Batch> batch) {
  if (!batches_[kind] && !batch) return;
  withdraw_all();
  if (batch) stopped_ = false;
  batches_[kind] = std::move(batch);
}

void Batches::withdraw_all() {
  for (std::optional<experiment::Batch>& batch : batches_) {
    if (batch) batch->withdraw(*workers_);
  }
}

void Batches::stop() {
  withdraw_all();
  stopped_ = true;
}

bool Batches::work(double seconds) {
  const double deadline = now() + seconds;
  bool has_results = false;
  while (busy()) {
    const auto is_running = [](const auto& batch) { return batch && !batch->finished(); };
    const std::ptrdiff_t index = std::ranges::find_if(batches_, is_running) - batches_.begin();
    const auto kind = static_cast<Kind>(index);
    auto results = batches_[index]->poll(*workers_, std::max(0.0, deadline - now()));
    if (results && results->empty()) break;
    if (results) {
      for (experiment::Batch::Result& result : *results) add_result(kind, std::move(result));
    } else {
      problem_ = results.error().what();
      replace(kind, std::nullopt);
      // The failed batch is forgotten, so that the next follow() starts it again instead of taking it for finished.
      results_[kind].reset();
      if (kind == claims) claims_request_ = {};
    }
    has_results = true;
    if (now() >= deadline) break;
  }
  if (has_results) ++results_version_;
  return has_results;
}

void Batches::add_result(Kind kind, experiment::Batch::Result result) {
  if (kind == claims) {
    claim_tester_->add(std::move(result));
    return;
  }
  // The job's link is not kept, because it can hold megabytes of data and the sweep can write it again.
  result.report.link = std::string();
  results_[kind]->reports[result.index] = std::make_shared<const experiment::Report>(std::move(result.report));
}

Progress Batches::progress() const {
  Progress progress{.stopped = stopped_};
  for (const std::optional<experiment::Batch>& batch : batches_) {
    if (!batch || batch->finished()) continue;
    progress.done += batch->done();
    progress.total += batch->size();
  }
  return progress;
}

std::vector<FigureRequest> Batches::figures() const {
  std::vector<FigureRequest> requests;
  const auto add = [&](FigureCard card, const SweepResults& results, auto make) {
    const lab::Metric* const metric = &experiment::chosen_metric(experiment_);
    requests.push_back(
        {std::move(card), [results, metric, make] { return make(results, metric); }, {results_version_}});
  };
  if (results_[seeds]) {
    add({std::string(view::seeds_figure), "Learning over seeds"}, *results_[seeds], seed_bands);
    add({std::string(view::spread_figure), "Final value on each seed", 1, {&view::metric}}, *results_[seeds],
        seed_spread);
  }
  if (results_[sweep]) {
    const bool as_surface = experiment_.view.choice(view::sweep_as) == view::SweepStyle::surface;
    add({std::string(view::sweep_figure), "Sweep", 2, {&view::metric, &view::sweep_as}}, *results_[sweep],
        as_surface ? sweep_surface : sweep_chart);
  }
  if (picture_sweep_) {
    requests.push_back({{std::string(view::sweep_figure), "Sweep", 3, {&view::sweep_as}},
                        [swept = *picture_sweep_] { return sweep_pictures(swept); },
                        {pictures_version_, pictures_version_}});
  }
  return requests;
}

const std::vector<experiment::ClaimResult>& Batches::claim_results() const {
  static const std::vector<experiment::ClaimResult> none;
  return claim_tester_ ? claim_tester_->claim_results() : none;
}

const SweepResults* Batches::sweep_results() const {
  const std::optional<SweepResults>& results = results_[results_[sweep] ? sweep : seeds];
  return results ? &*results : nullptr;
}

}  // namespace lateral::session
