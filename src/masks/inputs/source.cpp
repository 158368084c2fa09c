#include "masks/inputs/source.hpp"

#include <cmath>

#include "base/cache.hpp"
#include "masks/parameters.hpp"
#include "numerics/normal.hpp"

namespace lateral::masks {

namespace {

constexpr int samples_in_mean = 1000;

}  // namespace

std::shared_ptr<const Source> Source::of(const Settings& settings) {
  static Cache<const Source> cache(8);
  std::string key;
  for (const Parameter* each : {&parameter::input, &parameter::side, &parameter::width, &parameter::density,
                                &parameter::mean, &parameter::noise, &parameter::data}) {
    if (settings.applies(*each)) key += write_value(settings[*each]) + '&';
  }
  return cache.find(key, [&] { return std::make_shared<const Source>(settings, key); });
}

Source::Source(const Settings& settings, std::string key)
    : key_(std::move(key)),
      input_(inputs[settings.choice(parameter::input)]),
      canvas_{.brush = {.side = settings.integer(parameter::side), .width = settings.real_in_effect(parameter::width)},
              .density = settings.real(parameter::density),
              .pictures = input_->pictures != nullptr ? input_->pictures(settings) : nullptr},
      noise_(settings.real(parameter::noise)),
      mean_(pixels()) {
  const bool centred = settings.text(parameter::mean) == "removed";
  Vector sample(pixels());
  float energy = 0;
  for (int item = 0; item < samples_in_mean; ++item) {
    input_->draw(canvas_, {.stream = numerics::Stream::setup, .first = item, .pictures = {&sample, 1}});
    energy += numerics::dot(sample, sample) / samples_in_mean;
    if (centred) numerics::add_scaled(mean_, 1.0F / samples_in_mean, sample);
  }
  const float variance = energy - numerics::dot(mean_, mean_);
  if (input_->unit_energy && variance > 1e-6F) gain_ = 1 / std::sqrt(variance);
  strength_ = gain_ * std::sqrt(energy);
  numerics::scale(mean_, gain_);
}

void Source::draw(const Batch& batch) const {
  input_->draw(canvas_, batch);
  finish(batch);
}

void Source::finish(const Batch& batch) const {
  for (Vector& pixels : batch.pictures) numerics::scale_and_subtract(pixels, gain_, mean_);
  if (noise_ == 0) return;
  // Evaluation takes its noise from items that no run reaches.
  const std::int64_t first = batch.first + (batch.stream == numerics::Stream::samples ? 0 : std::int64_t{1} << 32);
  for (int index = 0; index < std::ssize(batch.pictures); ++index) {
    numerics::Random random(batch.seed, numerics::Stream::noise, first + index);
    add_normal(batch.pictures[index], noise_, random);
  }
}

void Source::adopt(Vector& pixels) const {
  const bool spots = input_ == &spots_input;
  if (!spots) numerics::normalise(pixels);
  numerics::scale_and_subtract(pixels, spots ? 1 : strength_, mean_);
}

}  // namespace lateral::masks
