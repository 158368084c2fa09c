#include "experiment/run.hpp"

#include <algorithm>

#include "base/clock.hpp"

namespace lateral::experiment {

namespace {

constexpr double slice_seconds = 0.001;

Step initial_checkpoint_spacing(const Plan& plan) {
  return std::max<Step>(256, plan.run_length.steps / 256);
}

}  // namespace

Run::Run(const lab::Lab& lab, Plan plan, std::size_t budget)
    : lab_(&lab), plan_(std::move(plan)), budget_(budget), checkpoint_spacing_(initial_checkpoint_spacing(plan_)) {}

void Run::drop_checkpoints(const auto& is_unwanted) {
  std::erase_if(checkpoints_, [&](const auto& checkpoint) { return is_unwanted(checkpoint.first); });
  checkpoint_bytes_ = 0;
  for (const auto& [step, trained] : checkpoints_) checkpoint_bytes_ += trained.model->bytes();
}

void Run::replan(Plan plan) {
  const std::optional<Step> difference = first_difference(plan_, plan);
  if (difference == from_start) {
    *this = Run(*lab_, std::move(plan), budget_);
    return;
  }
  plan_ = std::move(plan);
  if (!difference) return;
  drop_checkpoints([&](Step step) { return step >= *difference; });
  if (current_.model && current_.model->step() >= *difference) current_ = {};
}

bool Run::is_at(Step target) const {
  const lab::Model* const model = current_.model.get();
  return model != nullptr && (model->diverged() ? model->step() < target : model->step() == target);
}

void Run::advance_towards(Step target) {
  const double deadline = now() + slice_seconds;
  if (!is_at(target)) resume_before(target);
  while (!is_at(target) && now() < deadline) train(target);
}

/// Goes to the latest state at or before the target: the current one, a checkpoint, or the start.
void Run::resume_before(Step target) {
  const bool can_continue = current_.model && !current_.model->diverged() && current_.model->step() <= target;
  if (const auto after = checkpoints_.upper_bound(target); after != checkpoints_.begin()) {
    const auto& [step, trained] = *std::prev(after);
    if (!can_continue || step > current_.model->step()) current_ = {trained.model->clone(), trained.seconds};
  } else if (!can_continue) {
    const double began = now();
    current_ = {lab_->start(plan_.at(from_start))};
    apply_change_at_current_step();
    current_.seconds = now() - began;
    keep_checkpoint();
  }
}

/// Makes one call to the model, which ends at the target, the next checkpoint, the next change or the end of a slice.
void Run::train(Step target) {
  lab::Model& model = *current_.model;
  const Step from = model.step();
  Step until = std::min(target, from + updates_per_slice_);
  if (budget_ > 0) until = std::min(until, (from / checkpoint_spacing_ + 1) * checkpoint_spacing_);
  if (const auto change = plan_.stages.upper_bound(from); change != plan_.stages.end()) {
    until = std::min(until, change->first);
  }

  const double began = now();
  model.advance(until - from);
  if (!model.diverged()) apply_change_at_current_step();
  const double took = now() - began;
  current_.seconds += took;

  if (took > slice_seconds) {
    updates_per_slice_ = std::max<Step>(1, (until - from) / 2);
  } else if (took < slice_seconds / 4 && until - from == updates_per_slice_) {
    updates_per_slice_ *= 2;
  }
  if (!model.diverged() && until % checkpoint_spacing_ == 0) keep_checkpoint();
}

void Run::apply_change_at_current_step() {
  const auto change = plan_.stages.find(current_.model->step());
  if (change != plan_.stages.end()) current_.model->change(change->second);
}

void Run::keep_checkpoint() {
  const Step step = current_.model->step();
  const std::size_t bytes = current_.model->bytes();
  if (bytes > budget_ / 2 || checkpoints_.contains(step)) return;
  while (checkpoint_bytes_ + bytes > budget_ && checkpoint_spacing_ <= plan_.run_length.steps) {
    checkpoint_spacing_ *= 2;
    drop_checkpoints([&](Step kept) { return kept % checkpoint_spacing_ != 0; });
  }
  if (step % checkpoint_spacing_ != 0) return;
  checkpoints_[step] = {current_.model->clone(), current_.seconds};
  checkpoint_bytes_ += checkpoints_[step].model->bytes();
}

}  // namespace lateral::experiment
