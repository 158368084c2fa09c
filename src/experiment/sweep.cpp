#include "experiment/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/error.hpp"
#include "experiment/edit.hpp"
#include "experiment/view.hpp"

namespace lateral::experiment {

namespace {

constexpr int most_jobs = 10'000'000;
constexpr int most_jobs_on_screen = 20'000;
constexpr int most_values_on_screen = 32;

/// Seven values that double from one to the next, as nearly round the present one as the range allows.
std::vector<double> ladder(double present, double low, double high) {
  if (present <= 0 || std::isinf(present)) present = low > 0 ? std::sqrt(low * high) : high / 8;
  std::vector<double> values;
  for (const int doublings : {0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6}) {
    const double value = std::ldexp(present, doublings);
    if (value >= low && value <= high && values.size() < 7) values.push_back(value);
  }
  std::ranges::sort(values);
  return values;
}

/// They come from the preset, so that opening a cell does not move the sweep.
std::vector<Value> usual_values(const Experiment& experiment, const Parameter& parameter) {
  const Experiment preset = start_from(*experiment.lab, *experiment.preset);
  const Value& usual = *preset.find({.parameter = &parameter});
  std::vector<Value> values;
  if (const auto* choice = std::get_if<Choice>(&parameter.domain)) {
    for (const Choice::Option& option : choice->options) values.emplace_back(std::string(option.key));
  } else if (const auto* real = std::get_if<RealRange>(&parameter.domain)) {
    const bool by_ladder = real->logarithmic && real->low >= 0;
    for (const double value :
         by_ladder ? ladder(std::get<double>(usual), real->low, real->high) : std::vector<double>()) {
      values.emplace_back(*text::to_number(text::format("{:.3g}", value)));
    }
    for (int i = 0; !by_ladder && i <= 5; ++i) {
      values.emplace_back(*text::to_number(text::format("{:.6g}", std::lerp(real->low, real->high, i / 5.0))));
    }
  } else if (const auto* whole = std::get_if<IntegerRange>(&parameter.domain)) {
    const auto low = static_cast<double>(whole->low);
    for (const double value : ladder(std::get<double>(usual), std::max(1.0, low), static_cast<double>(whole->high))) {
      values.emplace_back(std::round(value));
    }
  } else {
    throw BadInput("A sweep of {} needs its values.", parameter.key);
  }
  values.erase(std::ranges::unique(values).begin(), values.end());
  return values;
}

Experiment to_its_end(Experiment experiment) {
  experiment.step.reset();
  experiment.view = start_from(*experiment.lab, *experiment.preset).view;
  return experiment;
}

}  // namespace

Variation read_variation(const Experiment& experiment, std::string_view key, std::span<const std::string_view> values) {
  Variation variation{read_address(*experiment.lab, text::lower(text::trim(key)))};
  const Address& address = variation.address;
  if (address.parameter->timing == Timing::view) throw BadInput("{} cannot be swept: it changes only the view.", key);
  if (address.parameter == &seed_parameter) throw BadInput("{} cannot be swept. Ask for more seeds instead.", key);
  for (const std::string_view value : values) {
    variation.values.push_back(*edited(experiment, write_field(address.key(), value)).find(address));
  }
  if (values.empty()) variation.values = usual_values(experiment, *address.parameter);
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
  if (jobs > most_jobs) throw BadInput("This sweep has {} runs, and the limit is 10,000,000.", text::readable(jobs));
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

void Sweep::check_cells() const {
  for (int cell = 0; cell < cells_; ++cell) {
    try {
      make_plans(experiment(cell * seeds_));
    } catch (const BadInput& problem) {
      throw BadInput("The sweep cannot run {}: {}", write_edit(edit(cell)), problem.what());
    }
  }
}

Batch Sweep::batch(bool with_history) const {
  return {size(),
          [sweep = *this, with_history](int job) { return Job{write_link(sweep.experiment(job)), with_history}; }};
}

bool Sweep::same_jobs(const Sweep& other) const {
  const auto same = [](const Variation& a, const Variation& b) {
    return a.address == b.address && a.values == b.values;
  };
  return base_.lab == other.base_.lab && seeds_ == other.seeds_ && base_.step == other.base_.step &&
         std::ranges::equal(variations_, other.variations_, same) && experiment(0).same_runs(other.experiment(0));
}

Sweep seeds_in_view(const Experiment& experiment) {
  return {to_its_end(experiment), {}, experiment.view.integer(view::seeds)};
}

std::optional<Sweep> sweep_in_view(const Experiment& experiment) {
  std::vector<Variation> variations;
  for (const Parameter* axis : {&view::sweep, &view::sweep2}) {
    const std::vector<std::string_view> words = text::split(experiment.view.text(*axis), '_');
    if (words.size() > most_values_on_screen + 1) throw BadInput("{} may have up to 32 values.", axis->key);
    if (!words.empty()) variations.push_back(read_variation(experiment, words[0], std::span(words).subspan(1)));
  }
  if (variations.empty()) return std::nullopt;
  Sweep sweep(to_its_end(experiment), std::move(variations), experiment.view.integer(view::seeds));
  if (sweep.size() > most_jobs_on_screen) {
    throw BadInput(
        "This sweep has {} runs, and the screen takes up to 20,000. Ask for fewer seeds, or use lateral sweep.",
        text::readable(sweep.size()));
  }
  return sweep;
}

}  // namespace lateral::experiment
