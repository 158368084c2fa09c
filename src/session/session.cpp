#include "session/session.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "experiment/describe.hpp"
#include "session/actions.hpp"
#include "session/state.hpp"

namespace lateral::session {

Session::Session(lab::Labs labs, experiment::Workers& workers) : state_(std::make_unique<State>(labs, workers)) {}

Session::~Session() = default;

void Session::open(std::string_view link, Opening opening) {
  state_->open(read_link_or_lesson(link, state_->labs), opening);
}

void Session::act(std::string_view action, std::string_view argument, Phase phase) {
  ++state_->revision;
  try {
    const auto known = std::ranges::find(actions(), action, &Action::name);
    if (known == actions().end()) throw BadInput("There is no action called {}.", text::quote(action));
    known->perform(*state_, argument, phase);
  } catch (const BadInput& problem) {
    if (phase == Phase::done) state_->end_drag();
    notify({Notice::Level::error, problem.what()});
  }
}

void Session::notify(Notice notice) {
  std::erase_if(state_->notices, [&](const Notice& old) { return old == notice || old.level == Notice::Level::error; });
  state_->notices.push_back(std::move(notice));
  ++state_->revision;
}

bool Session::work(double seconds) {
  return state_->work(seconds);
}
std::uint64_t Session::revision() const {
  return state_->revision;
}
lab::Labs Session::labs() const {
  return state_->labs;
}
const experiment::Experiment& Session::experiment() const {
  return state_->experiment;
}
const Settings& Session::settings() const {
  return state_->player.plan().at(step());
}
const Settings& Session::view() const {
  return state_->experiment.view;
}
Step Session::step() const {
  return state_->player.step();
}

Step Session::shown_step() const {
  const lab::Scene& scene = state_->player.scene();
  if (arrived()) return step();
  return scene.runs.empty() ? 0 : scene.runs.front().model->step();
}

lab::RunLength Session::run_length() const {
  return state_->player.plan().run_length;
}
bool Session::playing() const {
  return state_->player.playing();
}
bool Session::arrived() const {
  return state_->player.arrived();
}
bool Session::changing_from_here() const {
  return state_->from_here;
}
bool Session::can_undo() const {
  return state_->history.can_undo();
}
bool Session::can_redo() const {
  return state_->history.can_redo();
}
std::uint64_t Session::commits() const {
  return state_->history.commits();
}
const std::vector<Exhibit>& Session::exhibits() const {
  return state_->board.exhibits();
}
const std::vector<RunSummary>& Session::runs() const {
  return state_->summaries;
}
Verification Session::verification() const {
  return state_->verification;
}
Progress Session::batch_progress() const {
  const std::optional<Step> reached = state_->player.on_the_way();
  if (reached && *reached < step()) return {static_cast<int>(*reached), static_cast<int>(step())};
  return state_->batches.progress();
}
const std::vector<experiment::Trial>& Session::trials() const {
  return state_->batches.trials();
}
const Survey* Session::survey() const {
  return state_->batches.survey();
}

const Place& Session::place() const {
  return state_->place;
}

std::vector<Offer> Session::offers() const {
  std::vector<Offer> offers;
  for (const lab::FigureKind* kind : figures_for(*experiment().lab, settings())) {
    offers.push_back({std::string(kind->key), std::string(kind->title),
                      std::ranges::count(exhibits(), kind->key, &Exhibit::key) > 0});
  }
  return offers;
}

std::vector<Marker> Session::markers() const {
  std::vector<Marker> markers;
  for (const auto& [address, value] : experiment().values) {
    if (address.run != 0 || address.at == from_start) continue;
    const Parameter& parameter = *address.parameter;
    markers.push_back(
        {address.at, text::format("{} → {}", parameter.label, experiment::describe(parameter, *value)), address.key()});
  }
  return markers;
}

std::vector<Notice> Session::notices() const {
  std::vector<Notice> notices = state_->notices;
  if (verification() == Verification::failed) {
    notices.push_back({Notice::Level::error, std::string(experiment::verification_failure)});
  }
  if (!state_->batches.problem().empty()) notices.push_back({Notice::Level::error, state_->batches.problem()});
  const lab::Scene& scene = state_->player.scene();
  for (const lab::Scene::Run& run : scene.runs) {
    if (run.model->diverged())
      notices.push_back({Notice::Level::warning, experiment::describe_divergence(*experiment().lab, scene, run)});
  }
  return notices;
}

std::shared_ptr<const figure::Figure> Session::thumbnail(const lab::Preset& preset) {
  return state_->gallery.thumbnail(state_->labs, preset);
}

std::string Session::link() const {
  return experiment::write_link(state_->moment(),
                                arrived() ? std::optional(state_->player.arrival()->state_hash()) : std::nullopt);
}

std::string Session::link_from_start() const {
  // Its check is of the finished runs, which are known only at the end.
  const bool is_known = arrived() && step() == run_length().steps;
  return experiment::write_link(experiment(),
                                is_known ? std::optional(state_->player.arrival()->state_hash()) : std::nullopt);
}

lab::Scene Session::scene() const {
  lab::Scene scene = state_->player.scene();
  scene.view = view();
  return scene;
}

Task<experiment::Report> Session::report() const {
  std::optional<experiment::Snapshot> latest = state_->player.arrival();
  if (!latest) {
    experiment::Experiment start = experiment();
    start.step = 0;
    latest = experiment::Runs(start).reach().finish();
  }
  latest->moment.view = view();
  return experiment::report_on(*std::move(latest), state_->opened);
}

bool Session::drawing() const {
  return state_->drawing();
}
bool Session::working() const {
  return state_->working();
}

}  // namespace lateral::session
