#include "experiment/run.hpp"

#include <algorithm>

#include "base/clock.hpp"

namespace lateral::experiment {

namespace {

constexpr double slice_seconds = 0.001;

Step first_spacing(const Plan& plan) {
  return std::max<Step>(256, plan.run_length.steps / 256);
}

}  // namespace

Run::Run(const lab::Lab& lab, Plan plan, std::size_t budget)
    : lab_(&lab), plan_(std::move(plan)), budget_(budget), spacing_(first_spacing(plan_)) {}

void Run::drop_checkpoints(const auto& unwanted) {
  std::erase_if(checkpoints_, [&](const auto& checkpoint) { return unwanted(checkpoint.first); });
  checkpoint_bytes_ = 0;
  for (const auto& [step, state] : checkpoints_) checkpoint_bytes_ += state.model->bytes();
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
  if (present_.model && present_.model->step() >= *difference) present_ = {};
}

bool Run::is_at(Step target) const {
  const lab::Model* const model = present_.model.get();
  return model != nullptr && (model->diverged() ? model->step() < target : model->step() == target);
}

void Run::approach(Step target) {
  const double deadline = now() + slice_seconds;
  if (!is_at(target)) resume_before(target);
  while (!is_at(target) && now() < deadline) train(target);
}

/// Goes to the latest state at or before the target: the present one, a checkpoint, or the start.
void Run::resume_before(Step target) {
  const bool can_go_on = present_.model && !present_.model->diverged() && present_.model->step() <= target;
  if (const auto after = checkpoints_.upper_bound(target); after != checkpoints_.begin()) {
    const auto& [step, state] = *std::prev(after);
    if (!can_go_on || step > present_.model->step()) present_ = {state.model->clone(), state.seconds};
  } else if (!can_go_on) {
    const double began = now();
    present_ = {lab_->start(plan_.at(from_start))};
    take_change();
    present_.seconds = now() - began;
    keep_checkpoint();
  }
}

void Run::train(Step target) {
  lab::Model& model = *present_.model;
  const Step from = model.step();
  Step until = std::min(target, from + slice_);
  if (budget_ > 0) until = std::min(until, (from / spacing_ + 1) * spacing_);
  if (const auto change = plan_.stages.upper_bound(from); change != plan_.stages.end()) {
    until = std::min(until, change->first);
  }

  const double began = now();
  model.advance(until - from);
  if (!model.diverged()) take_change();
  const double took = now() - began;
  present_.seconds += took;

  if (took > slice_seconds) {
    slice_ = std::max<Step>(1, (until - from) / 2);
  } else if (took < slice_seconds / 4 && until - from == slice_) {
    slice_ *= 2;
  }
  if (!model.diverged() && until % spacing_ == 0) keep_checkpoint();
}

void Run::take_change() {
  const auto change = plan_.stages.find(present_.model->step());
  if (change != plan_.stages.end()) present_.model->change(change->second);
}

void Run::keep_checkpoint() {
  const Step step = present_.model->step();
  const std::size_t bytes = present_.model->bytes();
  if (bytes > budget_ / 2 || checkpoints_.contains(step)) return;
  while (checkpoint_bytes_ + bytes > budget_ && spacing_ <= plan_.run_length.steps) {
    spacing_ *= 2;
    drop_checkpoints([&](Step kept) { return kept % spacing_ != 0; });
  }
  if (step % spacing_ != 0) return;
  checkpoints_[step] = {present_.model->clone(), present_.seconds};
  checkpoint_bytes_ += checkpoints_[step].model->bytes();
}

}  // namespace lateral::experiment
