#include "experts/model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/text.hpp"

namespace lateral::experts {

namespace {

std::unique_ptr<Learner> start_learner(const std::shared_ptr<const Problem>& problem, const Settings& settings) {
  switch (settings.choice<Method>(parameter::method)) {
    case Method::mlp: return start_mlp(*problem, settings);
    case Method::mixture: return start_mixture(*problem, settings);
    case Method::lcl: break;
  }
  return std::make_unique<Lcl>(problem, settings);
}

int surface_width(const Problem& problem, const Settings& settings) {
  if (settings.applies(parameter::sampling)) return settings.integer(parameter::experts);
  return problem.contexts.size() == 1 ? 41 : 25;
}

/// The root of the mean loss near each of `width` evenly spaced θ.
std::vector<float> along_theta(std::span<const float> thetas, const Vector& losses, int width) {
  std::vector<float> sums(width);
  std::vector<float> counts(width);
  for (int column = 0; column < losses.size(); ++column) {
    const int rank = nearest_rank(thetas[column], width);
    sums[rank] += losses[column];
    counts[rank] += 1;
  }
  std::ranges::transform(sums, counts, sums.begin(), [](float sum, float count) { return std::sqrt(sum / count); });
  return sums;
}

}  // namespace

lab::RunLength run_length_of(const Settings& settings) {
  Step steps = Codebook::period;
  if (settings.applies(parameter::sampling)) {
    steps = shares_input(settings) ? x_count : x_count * settings.integer(parameter::experts);
  }
  return {.steps = steps * settings.integer(parameter::epochs), .steps_per_epoch = steps};
}

Model::Model(const Settings& settings)
    : settings_(settings),
      problem_(problem_of(settings)),
      learner_(start_learner(problem_, settings)),
      steps_in_epoch_(run_length_of(settings).steps_per_epoch),
      surface_(surface_width(*problem_, settings)) {
  if (lcl() != nullptr && !lcl()->bank().grid.empty()) {
    trail_ = numerics::RowLog(learner_->weight_count());
    const int rows = std::clamp(500'000 / trail_.width(), 4, 60);
    trail_interval_ = (settings.integer(parameter::epochs) + rows - 1) / rows;
  }
  record(0);
}

void Model::change(const Settings& settings) {
  settings_ = settings;
  learner_->change(settings);
}

void Model::advance(Step count) {
  constexpr Step largest_draw = 256;
  while (count > 0 && !diverged_) {
    const auto wanted = static_cast<int>(std::min({count, largest_draw, steps_in_epoch_ - step_ % steps_in_epoch_}));
    const int made = learner_->learn(problem_->draw(settings_, step_, wanted));
    step_ += made;
    count -= made;
    diverged_ = made < wanted;
    if (!diverged_ && step_ % steps_in_epoch_ == 0) {
      const auto epoch = static_cast<int>(step_ / steps_in_epoch_);
      learner_->end_epoch(epoch);
      record(epoch);
    }
  }
}

void Model::record(int epoch) {
  const Test& test = problem_->test;
  const Vector losses = problem_->losses(test, learner_->predict(test));
  const double error = problem_->error(std::accumulate(losses.begin(), losses.end(), 0.0) / losses.size());
  curve_.append(std::array{static_cast<float>(error), static_cast<float>(learner_->evaluations)});
  if (problem_->function) surface_.append(along_theta(test.contexts.row(0), losses, surface_.width()));
  if (trail_interval_ > 0 && epoch % trail_interval_ == 0) trail_.append(flattened(lcl()->bank().weights));
}

std::size_t Model::bytes() const {
  return sizeof(Model) + learner_->bytes() + curve_.bytes() + surface_.bytes() + trail_.bytes();
}

lab::History Model::history() const {
  lab::History history;
  for (int epoch = 0; epoch < curve_.size(); ++epoch) {
    history.steps.push_back(epoch * steps_in_epoch_);
    history.errors.push_back(curve_[epoch][0]);
  }
  return history;
}

std::vector<lab::Array> Model::arrays() const {
  std::vector<lab::Array> arrays = learner_->arrays();
  if (!problem_->function) return arrays;
  lab::Array errors{.name = "surface", .shape = {surface_.size(), surface_.width()}};
  for (int epoch = 0; epoch < surface_.size(); ++epoch) {
    errors.values.insert(errors.values.end(), surface_[epoch].begin(), surface_[epoch].end());
  }
  arrays.push_back(std::move(errors));
  return arrays;
}

// The shared x, followed by each region's target if there is noise; or else the context, the inputs and the target.
std::vector<float> Model::next_sample() const {
  const Samples next = problem_->draw(settings_, step_, 1);
  std::vector<float> values;
  const auto append = [&](const Matrix& part) { values.insert(values.end(), part.row(0).begin(), part.row(0).end()); };
  if (next.contexts.rows() > 0) append(next.contexts);
  append(next.inputs);
  if (next.contexts.rows() > 0) {
    append(next.targets);
  } else if (settings_.real(parameter::noise) > 0) {
    append(gather_columns(next.targets, grid_columns(next.targets.columns())));
  }
  return values;
}

std::vector<std::string> Model::remarks() const {
  const std::string weights = text::readable(learner_->weight_count()) + " weights";
  if (lcl() == nullptr) return {weights};
  std::vector remarks{"Row sum " + text::readable(lcl()->row_sum())};
  if (const int regions = lcl()->bank().size(); lcl()->bank().grid.empty()) {
    remarks.push_back(text::format("{} region{}, {}", regions, regions == 1 ? "" : "s", weights));
  }
  return remarks;
}

}  // namespace lateral::experts
