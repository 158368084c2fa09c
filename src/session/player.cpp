#include "session/player.hpp"

#include <algorithm>
#include <cmath>

#include "base/clock.hpp"

namespace lateral::session {

namespace {

constexpr double playing_seconds = 10;

/// Most learning happens early, so the end plays e⁴ times as fast as the start.
constexpr double acceleration = 4;

/// After this long, an unfinished seek is shown as far as it has got, and a drag stops waiting for it.
constexpr double patience = 0.4;

double share_of_steps(double played) {
  return std::expm1(acceleration * played) / std::expm1(acceleration);
}

double share_of_time(Step step, Step steps) {
  return std::log1p(static_cast<double>(step) / static_cast<double>(steps) * std::expm1(acceleration)) / acceleration;
}

}  // namespace

Player::Player(const experiment::Experiment& experiment)
    : runs_(experiment, experiment::checkpoint_budget), plan_(runs_.lead().plan()), waiting_since_(now()) {}

void Player::follow(const experiment::Experiment& experiment, bool dragging) {
  const experiment::Plan before = std::exchange(plan_, experiment::make_plans(experiment).front());
  const bool was_free = scene_is_current_;
  const Step step = step_ == before.run_length.steps ? plan_.run_length.steps : plan_.step_beside(before, step_);
  if (step != step_ || plan_.run_length.steps != before.run_length.steps) seek(step);
  aim_at(step);
  waiting_edit_ = experiment;
  if (was_free || !dragging) adopt_edit();
}

void Player::adopt_edit() {
  runs_.replan(*std::exchange(waiting_edit_, std::nullopt));
  waiting_since_ = now();
}

void Player::aim_at(Step step) {
  if (scene_is_current_) waiting_since_ = now();
  scene_is_current_ = false;
  step_ = step;
}

void Player::seek(Step step) {
  aim_at(std::clamp<Step>(step, 0, plan_.run_length.steps));
  played_ = share_of_time(step_, plan_.run_length.steps);
}

void Player::play() {
  if (step_ == plan_.run_length.steps) seek(0);
  playing_ = true;
  last_tick_ = now();
}

void Player::tick() {
  if (!playing_ || !scene_is_current_) return;
  const Step steps = plan_.run_length.steps;
  const auto has_diverged = [](const lab::Scene::Run& run) { return run.model->diverged(); };
  if (step_ == steps || std::ranges::all_of(scene_.runs, has_diverged)) {
    pause();
    return;
  }

  // A hidden tab or a slow frame does not skip ahead.
  const double previous = std::exchange(last_tick_, now());
  played_ += std::min(last_tick_ - previous, 0.1) / playing_seconds;
  const auto paced = std::min(steps, static_cast<Step>(share_of_steps(played_) * static_cast<double>(steps)));

  // A heavy run plays as fast as it can be trained.
  const Step reachable = step_ + 64 * runs_.stride();
  if (paced > reachable) {
    seek(reachable);
  } else if (paced > step_) {
    aim_at(paced);
  }
}

bool Player::work() {
  if (scene_is_current_) return false;
  const Step target = std::min(step_, runs_.lead().plan().run_length.steps);
  const bool there = runs_.approach(target);
  const bool overdue = now() - waiting_since_ > patience;
  const bool has_news = there || (overdue && runs_.started());
  if (has_news) {
    if (there) arrival_ = runs_.snapshot(target);
    scene_ = there ? arrival_->scene : runs_.scene();
    scene_is_current_ = there && !waiting_edit_;
    on_the_way_ = there || playing_ ? std::nullopt : std::optional(scene_.runs.front().model->step());
    waiting_since_ = now();
  }
  if (waiting_edit_ && (there || overdue)) adopt_edit();
  return has_news;
}

}  // namespace lateral::session
