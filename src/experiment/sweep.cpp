#include "experiment/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/error.hpp"
#include "experiment/attach.hpp"
#include "experiment/edit.hpp"
#include "experiment/fields.hpp"
#include "experiment/view.hpp"

namespace lateral::experiment {

namespace {

constexpr int max_jobs = 10'000'000;
constexpr int max_jobs_on_screen = 20'000;
constexpr int max_values_on_screen = 32;

/// Seven values, each twice the last, centred on `centre` as nearly as the range allows.
std::vector<double> doublings_around(double centre, double low, double high) {
  if (centre <= 0 || std::isinf(centre)) centre = low > 0 ? std::sqrt(low * high) : high / 8;
  std::vector<double> values;
  for (const int doublings : {0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6}) {
    const double value = std::ldexp(centre, doublings);
    if (value >= low && value <= high && values.size() < 7) values.push_back(value);
  }
  std::ranges::sort(values);
  return values;
}

double round_to_digits(double value, int digits) {
  return *text::to_number(text::format("{:.{}g}", value, digits));
}

std::vector<Value> default_real_values(const RealRange& range, double centre) {
  std::vector<Value> values;
  if (range.logarithmic && range.low >= 0) {
    for (const double value : doublings_around(centre, range.low, range.high))
      values.emplace_back(round_to_digits(value, 3));
  } else {
    for (int i = 0; i <= 5; ++i) values.emplace_back(round_to_digits(std::lerp(range.low, range.high, i / 5.0), 6));
  }
  return values;
}

/// The values to sweep when the user gives none. They are centred on the preset's value and not on the experiment's,
/// so that opening a cell does not change the sweep.
std::vector<Value> default_values(const Experiment& experiment, const Parameter& parameter) {
  const Experiment preset = from_preset(*experiment.lab, *experiment.preset);
  const Value& centre = *preset.find({.parameter = &parameter});
  std::vector<Value> values;
  if (const auto* choice = std::get_if<Choice>(&parameter.domain)) {
    for (const Choice::Option& option : choice->options) values.emplace_back(std::string(option.key));
  } else if (const auto* reals = std::get_if<RealRange>(&parameter.domain)) {
    values = default_real_values(*reals, std::get<double>(centre));
  } else if (const auto* integers = std::get_if<IntegerRange>(&parameter.domain)) {
    const double low = std::max(1.0, static_cast<double>(integers->low));
    for (const double value : doublings_around(std::get<double>(centre), low, static_cast<double>(integers->high))) {
      values.emplace_back(std::round(value));
    }
  } else {
    throw BadInput("A sweep of {} needs its values.", parameter.key);
  }
  values.erase(std::ranges::unique(values).begin(), values.end());
  return values;
}

/// Removes the step, because a batch trains to the end. Resets the view, because its `seeds` and `sweep` would make
/// each job ask for a batch of its own.
Experiment without_step_or_view(Experiment experiment) {
  experiment.step.reset();
  experiment.view = from_preset(*experiment.lab, *experiment.preset).view;
  return experiment;
}

}  // namespace

Variation read_variation(const Experiment& experiment, std::string_view key, std::span<const std::string_view> values) {
  Variation variation{read_address(*experiment.lab, text::lower(text::trim(key)))};
  const Address& address = variation.address;
  if (address.parameter->timing == Timing::view) throw BadInput("{} cannot be swept: it changes only the view.", key);
  if (address.parameter == &seed_parameter) throw BadInput("{} cannot be swept. Ask for more seeds instead.", key);
  for (const std::string_view value : values) {
    variation.values.push_back(read_setting(*experiment.lab, {address.key(), std::string(value)}).value);
  }
  if (values.empty()) variation.values = default_values(experiment, *address.parameter);
  return variation;
}

Sweep::Sweep(Experiment base, std::vector<Variation> variations, int seeds)
    : base_(std::move(base)), variations_(std::move(variations)), seeds_(seeds) {
  double jobs = seeds;
  for (const Variation& variation : variations_) {
    if (std::ranges::count(variations_, variation.address, &Variation::address) > 1) {
      throw BadInput("{} is varied twice. Keep one.", variation.address.key());
    }
    jobs *= static_cast<double>(variation.values.size());
  }
  if (jobs > max_jobs) throw BadInput("This sweep has {} runs, and the limit is 10,000,000.", text::readable(jobs));
  cells_ = static_cast<int>(jobs) / seeds;
}

std::vector<int> Sweep::position(int cell) const {
  std::vector<int> position(variations_.size());
  for (std::size_t axis = position.size(); axis-- > 0;) {
    const int size = static_cast<int>(variations_[axis].values.size());
    position[axis] = cell % size;
    cell /= size;
  }
  return position;
}

Edit Sweep::edit(int cell) const {
  Edit edit;
  for (const auto& [variation, index] : std::views::zip(variations_, position(cell))) {
    edit.emplace_back(variation.address, variation.values[index]);
  }
  return edit;
}

Edit Sweep::seed_edit(int job) const {
  Edit edit;
  for (int run = 0; run < max_runs; ++run) {
    const Address address{.run = run, .parameter = &seed_parameter};
    if (const Value* const first = base_.find(address)) {
      // Seeds wrap round to 0 after the largest.
      const std::uint32_t seed = static_cast<std::uint32_t>(std::get<double>(*first)) + job % seeds_;
      edit.emplace_back(address, static_cast<double>(seed));
    }
  }
  return edit;
}

Experiment Sweep::experiment(int job) const {
  return edited(edited(base_, edit(job / seeds_)), seed_edit(job));
}

Expected<void> Sweep::check_cells() const {
  for (int cell = 0; cell < cells_; ++cell) {
    const auto plans = attempt([&] { return make_plans(experiment(cell * seeds_)); });
    if (!plans) return refuse("The sweep cannot run {}: {}", write_edit(edit(cell)), plans.error().what());
  }
  return {};
}

Batch Sweep::batch(bool with_history) const {
  return {size(), [sweep = *this, with_history](int job) {
            return Job{write_link(without_unused_data(sweep.experiment(job))), with_history};
          }};
}

bool Sweep::same_jobs(const Sweep& other) const {
  const auto same = [](const Variation& a, const Variation& b) {
    return a.address == b.address && a.values == b.values;
  };
  return base_.lab == other.base_.lab && seeds_ == other.seeds_ && base_.step == other.base_.step &&
         std::ranges::equal(variations_, other.variations_, same) && experiment(0).same_runs(other.experiment(0));
}

SweepText split_sweep_text(std::string_view text) {
  const std::vector<std::string_view> words = text::split(text, '_');
  if (words.empty()) return {};
  return {words.front(), {words.begin() + 1, words.end()}};
}

std::string join_sweep_text(const SweepText& parts) {
  std::string joined(parts.key);
  for (const std::string_view value : parts.values) joined.append("_").append(value);
  return joined;
}

Sweep seeds_in_view(const Experiment& experiment) {
  return {without_step_or_view(experiment), {}, experiment.view.integer(view::seeds)};
}

std::optional<Sweep> sweep_in_view(const Experiment& experiment) {
  std::vector<Variation> variations;
  for (const Parameter* axis : {&view::sweep, &view::sweep2}) {
    if (experiment.view.text(*axis).empty()) continue;
    const auto [key, values] = split_sweep_text(experiment.view.text(*axis));
    if (values.size() > max_values_on_screen) throw BadInput("{} may have up to 32 values.", axis->key);
    variations.push_back(read_variation(experiment, key, values));
  }
  if (variations.empty()) return std::nullopt;
  Sweep sweep(without_step_or_view(experiment), std::move(variations), experiment.view.integer(view::seeds));
  if (sweep.size() > max_jobs_on_screen) {
    throw BadInput(
        "This sweep has {} runs, and the screen takes up to 20,000. Ask for fewer seeds, or use lateral sweep.",
        text::readable(sweep.size()));
  }
  return sweep;
}

}  // namespace lateral::experiment
