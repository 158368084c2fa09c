#include "session/figure_board.hpp"

#include <algorithm>

#include "experiment/view.hpp"
#include "experiment/view_keys.hpp"

namespace lateral::session {

void FigureBoard::show(std::vector<FigureRequest> requests) {
  std::vector<FigureCard> cards;
  std::vector<Job> jobs;
  for (FigureRequest& request : requests) {
    Job& job = jobs.emplace_back();
    if (const auto old = std::ranges::find(cards_, request.card.key, &FigureCard::key); old != cards_.end()) {
      request.card.figure = old->figure;
      job = std::move(jobs_[old - cards_.begin()]);
    }
    if (job.version && job.version->subject != request.version.subject) job.figure.cancel();
    if (!job.version || job.version->data != request.version.data) job.figure.request(std::move(request.make));
    job.version = request.version;
    request.card.working = job.figure.working();
    cards.push_back(std::move(request.card));
  }
  cards_ = std::move(cards);
  jobs_ = std::move(jobs);
}

bool FigureBoard::work() {
  for (std::size_t tried = 0; tried < jobs_.size(); ++tried) {
    last_served_ = (last_served_ + 1) % jobs_.size();
    LatestResult<figure::Figure>& latest = jobs_[last_served_].figure;
    if (!latest.working()) continue;
    FigureCard& card = cards_[last_served_];
    std::optional<figure::Figure> made;
    try {
      made = latest.work();
    } catch (const std::exception& problem) {
      made = {.title = card.title, .caption = problem.what()};
    }
    card.working = latest.working();
    if (!made) return false;
    card.figure = std::make_shared<const figure::Figure>(*std::move(made));
    return true;
  }
  return false;
}

int FigureBoard::unfinished_count() const {
  return static_cast<int>(std::ranges::count(cards_, true, &FigureCard::working));
}

std::vector<const lab::FigureKind*> applicable_figures(const lab::Lab& lab, const Settings& settings) {
  std::vector<const lab::FigureKind*> kinds;
  for (const lab::FigureKind& kind : lab.figures) {
    if (kind.applies == nullptr || kind.applies(settings)) kinds.push_back(&kind);
  }
  return kinds;
}

std::vector<const lab::FigureKind*> figures_in_view(const experiment::Experiment& experiment,
                                                    const Settings& settings) {
  const auto possible = applicable_figures(*experiment.lab, settings);
  std::vector<const lab::FigureKind*> shown;
  for (const std::string& key : experiment::split_keys(experiment.view.text(experiment::view::figures))) {
    const auto kind = std::ranges::find(possible, key, &lab::FigureKind::key);
    if (kind != possible.end()) shown.push_back(*kind);
  }
  return shown.empty() ? std::vector{possible.front()} : shown;
}

}  // namespace lateral::session
