#include "experts/model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/text.hpp"

namespace lateral::experts {

namespace {

std::unique_ptr<LearningMethod> start_method(const std::shared_ptr<const Problem>& problem, const Settings& settings) {
  switch (settings.choice(parameter::method)) {
    case MethodKind::mlp: return start_mlp(*problem, settings);
    case MethodKind::mixture: return start_mixture(*problem, settings);
    case MethodKind::lcl: break;
  }
  return std::make_unique<Lcl>(problem, settings);
}

/// Returns the number of θ at which the error surface is recorded.
int surface_width(const Problem& problem, const Settings& settings) {
  if (settings.applies(parameter::sampling)) return settings.integer(parameter::experts);
  return problem.contexts.size() == 1 ? 41 : 25;
}

/// Returns the root of the mean loss near each of `width` evenly spaced θ.
std::vector<float> rmse_along_theta(std::span<const float> thetas, const Vector& losses, int width) {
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
  Step steps = Codebook::prune_interval;
  if (settings.applies(parameter::sampling)) {
    steps = shares_input(settings) ? x_count : x_count * settings.integer(parameter::experts);
  }
  return {.steps = steps * settings.integer(parameter::epochs), .steps_per_epoch = steps};
}

ExpertsModel::ExpertsModel(const Settings& settings)
    : settings_(settings),
      problem_(problem_for(settings)),
      method_(start_method(problem_, settings)),
      steps_in_epoch_(run_length_of(settings).steps_per_epoch),
      error_surface_(surface_width(*problem_, settings)) {
  if (lcl() != nullptr && lcl()->bank().on_grid) {
    weight_history_ = numerics::RowLog(method_->weight_count());
    constexpr int max_recorded_weights = 500'000;
    const int rows = std::clamp(max_recorded_weights / weight_history_.width(), 4, 60);
    weight_history_interval_ = (settings.integer(parameter::epochs) + rows - 1) / rows;
  }
  record_epoch(0);
}

void ExpertsModel::change(const Settings& settings) {
  settings_ = settings;
  method_->change(settings);
}

void ExpertsModel::advance(Step count) {
  constexpr Step max_batch = 256;
  while (count > 0 && !diverged_) {
    const auto requested = static_cast<int>(std::min({count, max_batch, steps_in_epoch_ - step_ % steps_in_epoch_}));
    const int completed = method_->learn(problem_->draw(settings_, step_, requested));
    step_ += completed;
    count -= completed;
    diverged_ = completed < requested;
    if (!diverged_ && step_ % steps_in_epoch_ == 0) {
      const auto epoch = static_cast<int>(step_ / steps_in_epoch_);
      method_->end_epoch(epoch);
      record_epoch(epoch);
    }
  }
}

void ExpertsModel::record_epoch(int epoch) {
  const TestSet& test = problem_->test;
  const Vector losses = problem_->losses(test, method_->predict(test));
  const double error = problem_->error(std::accumulate(losses.begin(), losses.end(), 0.0) / losses.size());
  error_curve_.append(std::array{static_cast<float>(error), static_cast<float>(method_->gradient_evaluations)});
  if (problem_->function) error_surface_.append(rmse_along_theta(test.contexts.row(0), losses, error_surface_.width()));
  if (weight_history_interval_ > 0 && epoch % weight_history_interval_ == 0)
    weight_history_.append(flattened(lcl()->bank().weights));
}

std::size_t ExpertsModel::bytes() const {
  return sizeof(ExpertsModel) + method_->bytes() + error_curve_.bytes() + error_surface_.bytes() +
         weight_history_.bytes();
}

lab::History ExpertsModel::history() const {
  lab::History history;
  for (int epoch = 0; epoch < error_curve_.size(); ++epoch) {
    history.steps.push_back(epoch * steps_in_epoch_);
    history.errors.push_back(error_curve_[epoch][error_column]);
  }
  return history;
}

std::vector<lab::Array> ExpertsModel::arrays() const {
  std::vector<lab::Array> arrays = method_->arrays();
  if (!problem_->function) return arrays;
  lab::Array errors{.name = "surface", .shape = {error_surface_.size(), error_surface_.width()}};
  for (int epoch = 0; epoch < error_surface_.size(); ++epoch) {
    errors.values.insert(errors.values.end(), error_surface_[epoch].begin(), error_surface_[epoch].end());
  }
  arrays.push_back(std::move(errors));
  return arrays;
}

// If the regions share an x, the sample is that x, followed by each region's target if there is noise. Otherwise it is
// the context, the inputs and the target.
std::vector<float> ExpertsModel::next_sample() const {
  const Samples next = problem_->draw(settings_, step_, 1);
  std::vector<float> values;
  const auto append = [&](const Matrix& part) { values.insert(values.end(), part.row(0).begin(), part.row(0).end()); };
  if (!next.share_x()) append(next.contexts);
  append(next.inputs);
  if (!next.share_x()) {
    append(next.targets);
  } else if (settings_.real(parameter::noise) > 0) {
    append(grid_in_theta_order(next.targets));
  }
  return values;
}

std::vector<std::string> ExpertsModel::remarks() const {
  const std::string weights = text::readable(method_->weight_count()) + " weights";
  if (lcl() == nullptr) return {weights};
  std::vector remarks{"Row sum " + text::readable(lcl()->row_sum())};
  if (const int regions = lcl()->bank().size(); !lcl()->bank().on_grid) {
    remarks.push_back(text::format("{} region{}, {}", regions, regions == 1 ? "" : "s", weights));
  }
  return remarks;
}

}  // namespace lateral::experts
