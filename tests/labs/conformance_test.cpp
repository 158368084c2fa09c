// What the rest of the program assumes of every lab and of its model. A new lab or preset is tested here by itself.
#include <algorithm>

#include "experiment/edit.hpp"
#include "experiment/fields.hpp"
#include "support/links.hpp"

using namespace lateral;

namespace {

/// Enough updates to cross an epoch and a block of samples in both labs, and few enough to be quick.
constexpr Step updates = 601;

std::uint32_t hash_of(const lab::Model& model) {
  Hash hash;
  model.hash(hash);
  return hash.value();
}

bool all_finite(const std::vector<float>& values) {
  return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

bool is_finite(const lab::Model& model) {
  return all_finite(model.history().errors) && std::ranges::all_of(model.arrays(), all_finite, &lab::Array::values);
}

/// Calls `test` with the lab and the starting settings of every run of every preset.
void for_every_run(void (*test)(const lab::Lab& lab, const Settings& settings)) {
  for (const lab::Lab* lab : all_labs()) {
    for (const lab::Preset& preset : lab->presets) {
      for (const experiment::Plan& plan : experiment::make_plans(experiment::from_preset(*lab, preset))) {
        INFO(text::format("{}, run {}", preset.key, run_name(plan.index)));
        test(*lab, plan.at(from_start));
      }
    }
  }
}

std::unique_ptr<lab::Model> trained(const lab::Lab& lab, const Settings& settings) {
  std::unique_ptr<lab::Model> model = lab.start(settings);
  model->advance(std::min(updates, lab.run_length(settings).steps));
  return model;
}

}  // namespace

TEST_CASE("a model's bits do not depend on how its updates are split, on cloning, or on being looked at") {
  for_every_run([](const lab::Lab& lab, const Settings& settings) {
    const std::unique_ptr<lab::Model> straight = trained(lab, settings);
    std::unique_ptr<lab::Model> model = lab.start(settings);
    CHECK(model->step() == 0);
    CHECK((straight->diverged() || hash_of(*model) != hash_of(*straight)));

    numerics::Random random(1, numerics::Stream::setup);
    const std::size_t sample_size = model->next_sample().size();
    while (model->step() < straight->step()) {
      model->advance(std::min<Step>(random.integer_below(150), straight->step() - model->step()));
      REQUIRE(model->next_sample().size() == sample_size);
      REQUIRE(is_finite(*model));
      model = model->clone();
    }
    CHECK(hash_of(*model) == hash_of(*straight));
    CHECK(model->history().errors == straight->history().errors);
  });
}

TEST_CASE("training a clone leaves the original as it was") {
  for_every_run([](const lab::Lab& lab, const Settings& settings) {
    const std::unique_ptr<lab::Model> original = lab.start(settings);
    const std::uint32_t before = hash_of(*original);
    original->clone()->advance(20);
    CHECK(original->step() == 0);
    CHECK(hash_of(*original) == before);
  });
}

TEST_CASE("a model reports only the metrics that its lab declares, and measuring it changes nothing") {
  for (const lab::Lab* lab : all_labs()) {
    CAPTURE(lab->key);
    const Settings settings = make_plans(experiment::from_preset(*lab, lab->presets.front())).front().at(from_start);
    const std::unique_ptr<lab::Model> measured = trained(*lab, settings);
    const std::unique_ptr<lab::Model> untouched = measured->clone();
    const lab::Metrics metrics = measured->measure(nullptr).finish();
    CHECK(metrics.contains(lab->metrics.front().key));
    for (const auto& entry : metrics) CHECK(std::ranges::contains(lab->metrics, entry.first, &lab::Metric::key));

    measured->advance(50);
    untouched->advance(50);
    CHECK(hash_of(*measured) == hash_of(*untouched));
  }
}

TEST_CASE("a model that diverges keeps its last finite weights, and never advances again") {
  const std::map<std::string_view, std::string_view> diverging{{"masks", "preset=masks-fig4&rate=2"},
                                                               {"experts", "preset=experts-fig4&rate=10"}};
  for (const lab::Lab* lab : all_labs()) {
    CAPTURE(lab->key);
    const Settings settings = make_plans(testing::read(diverging.at(lab->key)).experiment).front().at(from_start);
    const std::unique_ptr<lab::Model> model = trained(*lab, settings);
    REQUIRE(model->diverged());
    CHECK(is_finite(*model));

    const std::unique_ptr<lab::Model> last_good = lab->start(settings);
    last_good->advance(model->step());
    model->advance(10);
    CHECK_FALSE(last_good->diverged());
    CHECK(model->step() == last_good->step());
    CHECK(hash_of(*model) == hash_of(*last_good));
  }
}

TEST_CASE("a lab's declarations agree with one another") {
  for (const lab::Lab* lab : all_labs()) {
    CAPTURE(lab->key);
    const std::vector<const Parameter*> parameters = experiment::parameters_of(*lab);
    for (const Parameter* parameter : parameters) {
      CAPTURE(parameter->key);
      CHECK(std::ranges::count(parameters, parameter->key, &Parameter::key) == 1);
      CHECK(validate(*parameter, parameter->default_value));
      for (const Condition& condition : parameter->applies_when)
        CHECK(std::ranges::contains(parameters, condition.parameter));
    }
    if (lab->rate_matching) CHECK(std::ranges::contains(parameters, lab->rate_matching->rate));
    if (lab->user_data) {
      CHECK(std::ranges::contains(parameters, lab->user_data->parameter));
      CHECK(std::ranges::contains(lab->presets, lab->user_data->preset, &lab::Preset::key));
    }

    Edit control_run = lab->control.differences;
    for (Setting& setting : control_run) setting.address.run = 1;
    const auto plans = make_plans(edited(experiment::from_preset(*lab, lab->presets.front()), control_run));
    CHECK(first_difference(plans.at(0), plans.at(1)) == from_start);
  }
}
