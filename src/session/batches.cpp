#include "session/batches.hpp"

#include "base/clock.hpp"
#include "base/error.hpp"
#include "experiment/view.hpp"
#include "experiment/view_check.hpp"
#include "session/seed_figures.hpp"
#include "session/sweep_figures.hpp"

namespace lateral::session {

namespace view = experiment::view;
using experiment::Sweep;

bool Batches::wants_pictures() const {
  return experiment_.view.text(view::sweep_as) == "pictures";
}

void Batches::follow(const experiment::Experiment& experiment) {
  const Settings before = std::exchange(experiment_, experiment).view;
  for (const Parameter* shown : {&view::metric, &view::sweep_as}) version_ += before[*shown] != experiment.view[*shown];
  problem_.clear();

  std::optional<Sweep> swept = experiment::sweep_in_view(experiment);
  try {
    if (swept) swept->check_cells();
  } catch (const BadInput& refusal) {
    problem_ = refusal.what();
    swept.reset();
  }
  const bool spread = !swept && experiment.view.integer(view::seeds) > 1;
  follow_claims();
  follow_sweep(seeds, spread ? std::optional(experiment::seeds_in_view(experiment)) : std::nullopt);

  // Pictures are made from whole runs, which workers do not send back.
  std::optional<Sweep> pictured = wants_pictures() ? std::exchange(swept, std::nullopt) : std::nullopt;
  if (pictured && !(pictured_ && pictured_->same_jobs(*pictured))) pictures_version_ = ++version_;
  pictured_ = std::move(pictured);
  follow_sweep(sweep, swept);
}

void Batches::follow_claims() {
  const lab::Lab* const lab = experiment_.view.text(view::claims) == "on" ? experiment_.lab : nullptr;
  const auto seed = static_cast<std::uint32_t>(std::get<double>(*experiment_.find({.parameter = &seed_parameter})));
  const int count = std::max(experiment::usual_seeds, experiment_.view.integer(view::seeds));
  if (std::exchange(inquiry_terms_, {lab, seed, count}) == std::tuple(lab, seed, count)) return;
  inquiry_.reset();
  if (lab != nullptr) inquiry_.emplace(lab->claims, labs_, seed, count);
  replace(claims, inquiry_ ? std::optional(inquiry_->batch()) : std::nullopt);
}

void Batches::follow_sweep(Kind kind, const std::optional<Sweep>& wanted) {
  std::optional<Survey>& survey = surveys_[kind];
  if (survey && wanted && survey->sweep.same_jobs(*wanted)) return;
  survey.reset();
  if (wanted) survey = {*wanted, decltype(Survey::reports)(wanted->size())};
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
  bool has_news = false;
  while (busy()) {
    int kind = 0;
    while (!batches_[kind] || batches_[kind]->finished()) ++kind;
    try {
      auto results = batches_[kind]->poll(*workers_, std::max(0.0, deadline - now()));
      if (results.empty()) break;
      for (experiment::Batch::Result& result : results) take(static_cast<Kind>(kind), std::move(result));
    } catch (const BadInput& refusal) {
      problem_ = refusal.what();
      replace(static_cast<Kind>(kind), std::nullopt);
    }
    has_news = true;
    if (now() >= deadline) break;
  }
  version_ += has_news;
  return has_news;
}

void Batches::take(Kind kind, experiment::Batch::Result result) {
  if (kind == claims) {
    inquiry_->take(std::move(result));
    return;
  }
  // A link can hold megabytes of data, and the sweep can write it again.
  result.report.link = std::string();
  surveys_[kind]->reports[result.index] = std::make_shared<const experiment::Report>(std::move(result.report));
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

std::vector<Board::Source> Batches::figures() const {
  std::vector<Board::Source> sources;
  const auto add = [&](Exhibit exhibit, const Survey& survey, auto make) {
    const lab::Metric* const metric = &experiment::chosen_metric(experiment_);
    sources.push_back({std::move(exhibit), [survey, metric, make] { return make(survey, metric); }, version_});
  };
  if (surveys_[seeds]) {
    add({std::string(view::seeds_figure), "Learning over seeds"}, *surveys_[seeds], seed_bands);
    add({std::string(view::spread_figure), "Final value on each seed", 1, {&view::metric}}, *surveys_[seeds],
        seed_spread);
  }
  if (surveys_[sweep]) {
    const bool as_surface = experiment_.view.text(view::sweep_as) == "surface";
    add({std::string(view::sweep_figure), "Sweep", 2, {&view::metric, &view::sweep_as}}, *surveys_[sweep],
        as_surface ? sweep_surface : sweep_chart);
  }
  if (pictured_) {
    sources.push_back({{std::string(view::sweep_figure), "Sweep", 3, {&view::sweep_as}},
                       [swept = *pictured_] { return sweep_pictures(swept); },
                       pictures_version_,
                       pictures_version_});
  }
  return sources;
}

const std::vector<experiment::Trial>& Batches::trials() const {
  static const std::vector<experiment::Trial> none;
  return inquiry_ ? inquiry_->trials() : none;
}

const Survey* Batches::survey() const {
  const std::optional<Survey>& survey = surveys_[surveys_[sweep] ? sweep : seeds];
  return survey ? &*survey : nullptr;
}

}  // namespace lateral::session
