#include "masks/model.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "masks/analysis/metrics.hpp"
#include "masks/limits.hpp"
#include "masks/parameters.hpp"

namespace lateral::masks {

namespace {

using numerics::dot;

constexpr Step most_blocks = 1000;
constexpr std::size_t most_snapshots = 32;
constexpr std::size_t room_for_snapshots = 6'000'000;
constexpr std::size_t most_eras = 4;

}  // namespace

Model::Model(const Settings& settings)
    : learner_(settings), seed_(settings.seed()), steps_(settings.integer(parameter::steps)) {
  take_schedule(settings);
}

void Model::change(const Settings& settings) {
  if (diverged_) return;
  learner_.tune(settings);
  take_schedule(settings);
}

void Model::take_schedule(const Settings& settings) {
  rate_ = settings.real(parameter::rate);
  lateral_rate_ = settings.real(parameter::lateral_rate);
  anneal_ = settings.text(parameter::anneal) == "on";
  if (!eras_.empty() && eras_.back().source->key() == learner_.source->key()) return;
  if (eras_.size() == most_eras) eras_.erase(eras_.begin());
  eras_.push_back({.from = step_, .source = learner_.source});
}

Step Model::block_length() const {
  return (steps_ + most_blocks - 1) / most_blocks;
}

Update Model::next_update() const {
  const double progress = 2 * static_cast<double>(step_) / static_cast<double>(steps_) - 1;
  const auto share = static_cast<float>(anneal_ ? std::min(1.0, 1 - 0.95 * progress) : 1);
  return {.step = step_, .rate = share * rate_, .lateral_rate = share * lateral_rate_};
}

void Model::draw_next(std::span<Vector> samples) const {
  learner_.source->draw({.seed = seed_, .first = step_, .pictures = samples});
}

void Model::prepare(Pass& pass) const {
  learner_.respond(pass);
  learner_.rule->feed_back(learner_.net, learner_.tuning, pass);
}

Pass Model::next_pass() const {
  Pass pass(learner_.net);
  draw_next({&pass.input, 1});
  prepare(pass);
  return pass;
}

void Model::learn_from(std::span<Vector> samples, Pass& pass) {
  for (Vector& sample : samples) {
    std::swap(pass.input, sample);
    prepare(pass);
    const float error = dot(pass.error, pass.error);
    // Written so that a NaN fails the test too.
    diverged_ = !(error + dot(pass.code, pass.code) + dot(pass.feedback, pass.feedback) < runaway);
    if (diverged_) return;
    block_error_ += error;
    unsettled_ += pass.settled ? 0 : 1;
    learner_.rule->learn(learner_.net, learner_.tuning, pass, next_update());
    ++step_;
  }
}

Step Model::next_snapshot() const {
  const auto index = static_cast<Step>(snapshots_.size());
  const auto count = static_cast<Step>(std::min(most_snapshots, room_for_snapshots / learner_.net.bytes()));
  return std::max(index, steps_ * index * index * index / (count * count * count));
}

std::vector<Model::Snapshot> Model::path() const {
  std::vector<Snapshot> moments = snapshots_;
  moments.push_back({step_, std::make_shared<const Learner>(learner_)});
  return moments;
}

void Model::advance(Step count) {
  Pass pass(learner_.net);
  std::vector samples(batch_size, pass.input);
  const Step end = std::min(step_ + count, steps_);
  while (step_ < end && !diverged_) {
    if (step_ == next_snapshot()) snapshots_.push_back({step_, std::make_shared<const Learner>(learner_)});
    const Step block_start = errors_.size() * block_length();
    const Step block_end = std::min(block_start + block_length(), steps_);
    const Step stop = std::min({step_ + std::ssize(samples), end, block_end, next_snapshot()});
    const std::span batch(samples.data(), static_cast<std::size_t>(stop - step_));
    draw_next(batch);
    learn_from(batch, pass);
    if (step_ < block_end) continue;
    const auto mean = static_cast<float>(std::exchange(block_error_, 0) / static_cast<double>(block_end - block_start));
    errors_.append({&mean, 1});
  }
}

void Model::hash(Hash& hash) const {
  hash.add(flattened(learner_.net.masks));
  hash.add(flattened(learner_.net.lateral));
  hash.add(learner_.net.thresholds);
}

std::size_t Model::bytes() const {
  return sizeof(Model) + learner_.net.bytes() + errors_.bytes() + snapshots_.size() * sizeof(Snapshot);
}

Task<lab::Metrics> Model::measure(const lab::Model* lead) const {
  return masks::measure(learner_, lead != nullptr ? &static_cast<const Model*>(lead)->learner_ : nullptr);
}

lab::History Model::history() const {
  lab::History history;
  for (int block = 0; block < errors_.size(); ++block) {
    history.steps.push_back(std::min((block + 1) * block_length(), steps_));
    history.errors.push_back(errors_[block][0]);
  }
  // A run can blow up within a few steps, and those are the ones to see.
  if (const Step rest = step_ - errors_.size() * block_length(); diverged_ && rest > 0) {
    history.steps.push_back(step_);
    history.errors.push_back(static_cast<float>(block_error_ / static_cast<double>(rest)));
  }
  return history;
}

std::vector<lab::Array> Model::arrays() const {
  const Network& net = learner_.net;
  const int side = learner_.source->side();
  return {{.name = "masks", .shape = {net.units(), side, side}, .values = flattened(net.masks)},
          {.name = "lateral", .shape = {net.units(), net.units()}, .values = flattened(transposed(net.lateral))}};
}

std::vector<float> Model::next_sample() const {
  Vector sample(learner_.net.pixels());
  draw_next({&sample, 1});
  return {sample.begin(), sample.end()};
}

std::vector<std::string> Model::remarks() const {
  std::vector<std::string> lines{"Rate in effect " + text::readable(next_update().rate)};
  if (unsettled_ > 0) {
    lines.push_back(text::format("{} of {} inputs did not settle", text::readable(static_cast<double>(unsettled_)),
                                 text::readable(static_cast<double>(step_))));
  }
  return lines;
}

}  // namespace lateral::masks
