#include "session/board.hpp"

#include <algorithm>

#include "experiment/view.hpp"
#include "experiment/view_check.hpp"

namespace lateral::session {

void Board::show(std::vector<Source> sources) {
  std::vector<Exhibit> exhibits;
  std::vector<Easel> easels;
  for (Source& source : sources) {
    Easel& easel = easels.emplace_back();
    if (const auto old = std::ranges::find(exhibits_, source.exhibit.key, &Exhibit::key); old != exhibits_.end()) {
      source.exhibit.figure = old->figure;
      easel = std::move(easels_[old - exhibits_.begin()]);
    }
    if (std::exchange(easel.subject, source.subject) != source.subject) easel.figure.abandon();
    if (std::exchange(easel.version, source.version) != source.version) easel.figure.ask(std::move(source.make));
    source.exhibit.working = easel.figure.working();
    exhibits.push_back(std::move(source.exhibit));
  }
  exhibits_ = std::move(exhibits);
  easels_ = std::move(easels);
}

bool Board::work() {
  for (std::size_t tried = 0; tried < easels_.size(); ++tried) {
    turn_ = (turn_ + 1) % easels_.size();
    Latest<figure::Figure>& latest = easels_[turn_].figure;
    if (!latest.working()) continue;
    Exhibit& exhibit = exhibits_[turn_];
    std::optional<figure::Figure> made;
    try {
      made = latest.work();
    } catch (const std::exception& problem) {
      made = {.title = exhibit.title, .caption = problem.what()};
    }
    exhibit.working = latest.working();
    if (!made) return false;
    exhibit.figure = std::make_shared<const figure::Figure>(*std::move(made));
    return true;
  }
  return false;
}

int Board::busy() const {
  return static_cast<int>(std::ranges::count(exhibits_, true, &Exhibit::working));
}

std::vector<const lab::FigureKind*> figures_for(const lab::Lab& lab, const Settings& settings) {
  std::vector<const lab::FigureKind*> kinds;
  for (const lab::FigureKind& kind : lab.figures) {
    if (kind.applies == nullptr || kind.applies(settings)) kinds.push_back(&kind);
  }
  return kinds;
}

std::vector<const lab::FigureKind*> figures_shown(const experiment::Experiment& experiment, const Settings& settings) {
  const auto possible = figures_for(*experiment.lab, settings);
  std::vector<const lab::FigureKind*> shown;
  for (const std::string& key : experiment::listed_keys(experiment, experiment::view::figures)) {
    const auto kind = std::ranges::find(possible, key, &lab::FigureKind::key);
    if (kind != possible.end()) shown.push_back(*kind);
  }
  return shown.empty() ? std::vector{possible.front()} : shown;
}

}  // namespace lateral::session
