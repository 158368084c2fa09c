#include "masks/inputs/sampler.hpp"

#include <cmath>

#include "base/cache.hpp"
#include "masks/parameters.hpp"
#include "numerics/normal.hpp"

namespace lateral::masks {

namespace {

constexpr int samples_in_mean = 1000;

}  // namespace

std::shared_ptr<const Sampler> Sampler::for_settings(const Settings& settings) {
  static Cache<const Sampler> cache(8);
  const std::initializer_list<const Parameter*> relevant{&parameter::input,   &parameter::side, &parameter::width,
                                                         &parameter::density, &parameter::mean, &parameter::noise,
                                                         &parameter::data};
  std::string key;
  for (const Parameter* each : relevant) {
    if (settings.applies(*each)) key += write_value(settings[*each]) + '&';
  }
  return cache.find(key, [&] { return std::make_shared<const Sampler>(settings, key); });
}

Sampler::Sampler(const Settings& settings, std::string key)
    : key_(std::move(key)),
      input_(settings.choice(parameter::input)),
      options_{.brush = {.side = settings.integer(parameter::side), .width = settings.real_in_effect(parameter::width)},
               .density = settings.real(parameter::density),
               .pictures = input_->load_pictures != nullptr ? input_->load_pictures(settings) : nullptr},
      noise_(settings.real(parameter::noise)),
      mean_(pixels()) {
  const bool removes_mean = settings.choice(parameter::mean) == InputMean::removed;
  Vector sample(pixels());
  float energy = 0;
  for (int item = 0; item < samples_in_mean; ++item) {
    input_->draw(options_, {.stream = numerics::Stream::setup, .first = item, .samples = {&sample, 1}});
    energy += numerics::dot(sample, sample) / samples_in_mean;
    if (removes_mean) numerics::add_scaled(mean_, 1.0F / samples_in_mean, sample);
  }
  const float variance = energy - numerics::dot(mean_, mean_);
  if (input_->has_unit_energy && variance > 1e-6F) scale_ = 1 / std::sqrt(variance);
  typical_length_ = scale_ * std::sqrt(energy);
  numerics::scale(mean_, scale_);
}

void Sampler::draw(const SampleBatch& batch) const {
  input_->draw(options_, batch);
  preprocess(batch);
}

void Sampler::preprocess(const SampleBatch& batch) const {
  for (Vector& pixels : batch.samples) numerics::scale_and_subtract(pixels, scale_, mean_);
  if (noise_ == 0) return;
  // Evaluation samples take their noise from items beyond the last step of any run, so they never share it with
  // training.
  const std::int64_t first = batch.first + (batch.stream == numerics::Stream::samples ? 0 : std::int64_t{1} << 32);
  for (int index = 0; index < std::ssize(batch.samples); ++index) {
    numerics::Random random(batch.seed, numerics::Stream::noise, first + index);
    add_normal(batch.samples[index], noise_, random);
  }
}

void Sampler::preprocess_probe(Vector& pixels) const {
  const bool samples_are_spots = input_ == &spots_input;
  if (!samples_are_spots) numerics::normalise(pixels);
  numerics::scale_and_subtract(pixels, samples_are_spots ? 1 : typical_length_, mean_);
}

}  // namespace lateral::masks
