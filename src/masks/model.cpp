#include "masks/model.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "masks/analysis/metrics.hpp"
#include "masks/limits.hpp"
#include "masks/parameters.hpp"

namespace lateral::masks {

namespace {

using numerics::dot;

constexpr Step max_blocks = 1000;
constexpr std::size_t max_trajectory_points = 32;
constexpr std::size_t max_trajectory_bytes = 6'000'000;
constexpr std::size_t max_input_periods = 4;

}  // namespace

Model::Model(const Settings& settings)
    : learner_(settings), seed_(settings.seed()), steps_(settings.integer(parameter::steps)) {
  apply_schedule(settings);
}

void Model::change(const Settings& settings) {
  if (diverged_) return;
  learner_.apply_settings(settings);
  apply_schedule(settings);
}

void Model::apply_schedule(const Settings& settings) {
  rate_ = settings.real(parameter::rate);
  lateral_rate_ = settings.real(parameter::lateral_rate);
  anneal_ = settings.choice(parameter::anneal);
  if (!input_periods_.empty() && input_periods_.back().sampler->key() == learner_.sampler->key()) return;
  if (input_periods_.size() == max_input_periods) input_periods_.erase(input_periods_.begin());
  input_periods_.push_back({.first_step = step_, .sampler = learner_.sampler});
}

Step Model::block_length() const {
  return (steps_ + max_blocks - 1) / max_blocks;
}

Update Model::next_update() const {
  // Annealing lowers the rates linearly over the second half of the run, to a twentieth of their settings.
  const double second_half_progress = 2 * static_cast<double>(step_) / static_cast<double>(steps_) - 1;
  const auto factor = static_cast<float>(anneal_ ? std::min(1.0, 1 - 0.95 * second_half_progress) : 1);
  return {.step = step_, .rate = factor * rate_, .lateral_rate = factor * lateral_rate_};
}

void Model::draw_next_samples(std::span<Vector> samples) const {
  learner_.sampler->draw({.seed = seed_, .first = step_, .samples = samples});
}

Pass Model::next_pass() const {
  Pass pass(learner_.net);
  draw_next_samples({&pass.input, 1});
  learner_.respond(pass);
  learner_.compute_feedback(pass);
  return pass;
}

void Model::learn_from(std::span<Vector> samples, Pass& pass) {
  for (Vector& sample : samples) {
    std::swap(pass.input, sample);
    learner_.respond(pass);
    learner_.compute_feedback(pass);
    const float error = dot(pass.error, pass.error);
    // The comparison is negated so that a NaN also counts as divergence.
    diverged_ = !(error + dot(pass.code, pass.code) + dot(pass.feedback, pass.feedback) < divergence_limit);
    if (diverged_) return;
    block_error_sum_ += error;
    unsettled_inputs_ += pass.settled ? 0 : 1;
    learner_.learn(pass, next_update());
    ++step_;
  }
}

// The steps grow with the cube of the index, because the weights change fastest at the start.
Step Model::next_trajectory_step() const {
  const auto index = static_cast<Step>(trajectory_.size());
  const auto count = static_cast<Step>(std::min(max_trajectory_points, max_trajectory_bytes / learner_.net.bytes()));
  return std::max(index, steps_ * index * index * index / (count * count * count));
}

std::vector<Model::TrajectoryPoint> Model::trajectory() const {
  std::vector<TrajectoryPoint> points = trajectory_;
  points.push_back({step_, std::make_shared<const Learner>(learner_)});
  return points;
}

void Model::advance(Step count) {
  Pass pass(learner_.net);
  std::vector samples(batch_size, pass.input);
  const Step end = std::min(step_ + count, steps_);
  while (step_ < end && !diverged_) {
    if (step_ == next_trajectory_step()) trajectory_.push_back({step_, std::make_shared<const Learner>(learner_)});
    const Step block_start = block_errors_.size() * block_length();
    const Step block_end = std::min(block_start + block_length(), steps_);
    // A batch must end wherever something is recorded.
    const Step batch_end = std::min({step_ + std::ssize(samples), end, block_end, next_trajectory_step()});
    const std::span batch(samples.data(), static_cast<std::size_t>(batch_end - step_));
    draw_next_samples(batch);
    learn_from(batch, pass);
    if (step_ < block_end) continue;
    const auto mean =
        static_cast<float>(std::exchange(block_error_sum_, 0) / static_cast<double>(block_end - block_start));
    block_errors_.append({&mean, 1});
  }
}

void Model::hash(Hash& hash) const {
  hash.add(flattened(learner_.net.masks));
  hash.add(flattened(learner_.net.lateral));
  hash.add(learner_.net.thresholds);
}

std::size_t Model::bytes() const {
  return sizeof(Model) + learner_.net.bytes() + block_errors_.bytes() + trajectory_.size() * sizeof(TrajectoryPoint);
}

Task<lab::Metrics> Model::measure(const lab::Model* run_a) const {
  return masks::measure(learner_, run_a != nullptr ? &static_cast<const Model*>(run_a)->learner_ : nullptr);
}

lab::History Model::history() const {
  lab::History history;
  for (int block = 0; block < block_errors_.size(); ++block) {
    history.steps.push_back(std::min((block + 1) * block_length(), steps_));
    history.errors.push_back(block_errors_[block][0]);
  }
  // A run can diverge within its first block, so the history of a diverged run includes the unfinished block.
  if (const Step unfinished_steps = step_ - block_errors_.size() * block_length(); diverged_ && unfinished_steps > 0) {
    history.steps.push_back(step_);
    history.errors.push_back(static_cast<float>(block_error_sum_ / static_cast<double>(unfinished_steps)));
  }
  return history;
}

std::vector<lab::Array> Model::arrays() const {
  const Network& net = learner_.net;
  const int side = learner_.sampler->side();
  return {{.name = "masks", .shape = {net.units(), side, side}, .values = flattened(net.masks)},
          {.name = "lateral", .shape = {net.units(), net.units()}, .values = flattened(transposed(net.lateral))}};
}

std::vector<float> Model::next_sample() const {
  Vector sample(learner_.net.pixels());
  draw_next_samples({&sample, 1});
  return {sample.begin(), sample.end()};
}

std::vector<std::string> Model::remarks() const {
  std::vector<std::string> lines{"Rate in effect " + text::readable(next_update().rate)};
  if (unsettled_inputs_ > 0) {
    lines.push_back(text::format("{} of {} inputs did not settle",
                                 text::readable(static_cast<double>(unsettled_inputs_)),
                                 text::readable(static_cast<double>(step_))));
  }
  return lines;
}

}  // namespace lateral::masks
