#include "session/player.hpp"

#include <algorithm>
#include <cmath>

#include "base/clock.hpp"

namespace lateral::session {

namespace {

constexpr double playing_seconds = 10;

/// Most learning happens early, so the end plays e⁴ times as fast as the start.
constexpr double acceleration = 4;

/// After this long, an unfinished seek is shown at the step that it has reached, and a drag stops waiting for it.
constexpr double max_wait_seconds = 0.4;

double fraction_of_steps(double played) {
  return std::expm1(acceleration * played) / std::expm1(acceleration);
}

double fraction_of_time(Step step, Step steps) {
  return std::log1p(static_cast<double>(step) / static_cast<double>(steps) * std::expm1(acceleration)) / acceleration;
}

}  // namespace

Player::Player(const experiment::Experiment& experiment)
    : runs_(experiment, experiment::checkpoint_budget), plan_(runs_.run_a().plan()), waiting_since_(now()) {}

void Player::follow(const experiment::Experiment& experiment, bool dragging) {
  const experiment::Plan before = std::exchange(plan_, experiment::make_plans(experiment).front());
  const bool was_idle = reached_step_;
  const Step step = step_ == before.run_length.steps ? plan_.run_length.steps : plan_.step_at_same_epoch(before, step_);
  if (step != step_ || plan_.run_length.steps != before.run_length.steps) seek(step);
  set_step(step);
  pending_edit_ = experiment;
  if (was_idle || !dragging) apply_pending_edit();
}

void Player::apply_pending_edit() {
  runs_.replan(*std::exchange(pending_edit_, std::nullopt));
  waiting_since_ = now();
}

void Player::set_step(Step step) {
  if (reached_step_) waiting_since_ = now();
  reached_step_ = false;
  step_ = step;
}

void Player::seek(Step step) {
  set_step(std::clamp<Step>(step, 0, plan_.run_length.steps));
  played_fraction_ = fraction_of_time(step_, plan_.run_length.steps);
}

void Player::play() {
  if (step_ == plan_.run_length.steps) seek(0);
  playing_ = true;
  last_tick_ = now();
}

void Player::tick() {
  if (!playing_ || !reached_step_) return;
  const Step steps = plan_.run_length.steps;
  const auto has_diverged = [](const lab::Scene::Run& run) { return run.model->diverged(); };
  if (step_ == steps || std::ranges::all_of(scene_.runs, has_diverged)) {
    pause();
    return;
  }

  // The time is capped, so that playing does not jump ahead after a slow frame or while the tab was hidden.
  const double previous = std::exchange(last_tick_, now());
  played_fraction_ += std::min(last_tick_ - previous, 0.1) / playing_seconds;
  const auto paced =
      std::min(steps, static_cast<Step>(fraction_of_steps(played_fraction_) * static_cast<double>(steps)));

  // A run that is too slow to train at that pace plays as fast as it can be trained.
  const Step reachable = step_ + 64 * runs_.steps_per_slice();
  if (paced > reachable) {
    seek(reachable);
  } else if (paced > step_) {
    set_step(paced);
  }
}

bool Player::work() {
  if (reached_step_) return false;
  const Step target = std::min(step_, runs_.run_a().plan().run_length.steps);
  const bool is_at_target = runs_.advance_towards(target);
  const bool overdue = now() - waiting_since_ > max_wait_seconds;
  const bool has_new_scene = is_at_target || (overdue && runs_.started());
  if (has_new_scene) {
    if (is_at_target) last_snapshot_ = runs_.snapshot(target);
    scene_ = is_at_target ? last_snapshot_->scene : runs_.scene();
    reached_step_ = is_at_target && !pending_edit_;
    unfinished_seek_step_ = is_at_target || playing_ ? std::nullopt : std::optional(scene_.runs.front().model->step());
    waiting_since_ = now();
  }
  if (pending_edit_ && (is_at_target || overdue)) apply_pending_edit();
  return has_new_scene;
}

Step Player::shown_step() const {
  if (reached_step_) return step_;
  return scene_.runs.empty() ? 0 : scene_.runs.front().model->step();
}

std::optional<std::uint32_t> Player::state_hash() const {
  return reached_step_ ? std::optional(last_snapshot_->state_hash()) : std::nullopt;
}

}  // namespace lateral::session
