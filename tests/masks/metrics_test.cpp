#include "masks/analysis/metrics.hpp"

#include <cmath>

#include "masks/analysis/evaluation.hpp"
#include "masks/analysis/responses.hpp"
#include "masks/analysis/shape.hpp"
#include "masks/analysis/weight_plane.hpp"
#include "masks/numpy_values.hpp"
#include "masks/support.hpp"

using namespace lateral;
using namespace lateral::masks;
using doctest::Approx;

TEST_CASE("orientation and localisation agree with NumPy") {
  for (const numpy::Shape& expected : numpy::shapes) {
    const int side = expected.side;
    Vector mask(side * side);
    for (int row = 0; row < side; ++row) {
      for (int column = 0; column < side; ++column) {
        mask[row * side + column] =
            std::sin(0.9 * row + 0.4 * column + 0.05 * row * column) * std::exp(-0.02 * row * row);
      }
    }
    CHECK(orientation(mask, side) == Approx(expected.orientation).epsilon(1e-5));
    CHECK(localisation(mask, side) == Approx(expected.localisation).epsilon(1e-5));
  }
}

TEST_CASE("the PCA floor agrees with NumPy") {
  for (const numpy::Floor& expected : numpy::floors) {
    const auto sampler = Sampler::for_settings(settings_of(text::format("mean=kept&side={}", expected.side)));
    CHECK(*exact_pca(sampler, expected.units).finish().floor / expected.floor == Approx(1).epsilon(1e-4));
  }
}

TEST_CASE("there is no floor where a linear code can be perfect") {
  for (const char* pairs : {"side=6&units=36", "side=6&units=50", "side=5&units=1", "side=12&units=40&width=6"}) {
    const lab::Metrics values = Model(settings_of(pairs)).measure(nullptr).finish();
    CHECK_FALSE_MESSAGE(values.at("error_ratio"), std::string(pairs));
    CHECK(values.at("error"));
  }
}

TEST_CASE("the principal components themselves score perfectly") {
  Learner learner(settings_of("side=10&units=6&lateral=off&mean=kept"));
  learner.net.masks = exact_pca(learner.sampler, 6).finish().components;
  const lab::Metrics values = measure(learner, &learner).finish();
  CHECK(values.size() == metrics().size());
  for (const char* key : {"error_ratio", "overlap", "order", "likeness", "gradient_cosine"}) {
    CHECK_MESSAGE(*values.at(key) == Approx(1).epsilon(1e-4), std::string(key));
  }
  CHECK_FALSE(values.at("inhibitory"));
  CHECK_FALSE(values.at("bars"));
}

TEST_CASE("the metrics that are fractions are right for a network with known weights") {
  Learner learner(settings_of("side=8&units=3&lateral=fixed&inhibition=0.001&mean=kept&width=6"));
  learner.net.lateral[0, 1] = 0.001F;
  std::ranges::fill(learner.net.masks.row(2), 1.0F);
  const lab::Metrics values = measure(learner, nullptr).finish();
  CHECK(*values.at("inhibitory") == Approx(5.0 / 6));
  CHECK(*values.at("saturated") == Approx(1.0 / 3));
  CHECK(*values.at("sharing") == Approx(1.0 / 3));
  CHECK(*values.at("largest_weight") == 1);
  CHECK(centring(learner.net.masks.row(2), 8) == Approx(0.25));
  CHECK(symmetry(learner.net.masks.row(2), 8) == Approx(1));
  CHECK_FALSE(Model(settings_of("side=8&activation=relu")).measure(nullptr).finish().at("saturated"));
}

TEST_CASE("a bar is found by a mask that matches it alone") {
  Matrix masks(3, 64);
  for (int along = 0; along < 8; ++along) {
    masks[0, 16 + along] = 2;
    masks[1, 8 * along + 5] = 1;
    masks[2, along] = masks[2, 8 + along] = 1;
  }
  CHECK(bars_found(masks, 8) == 2.0 / 16);
  CHECK(symmetry(masks.row(0), 8) == Approx(1.0 / 8));
}

TEST_CASE("correlation is Pearson's, and undefined for a constant output") {
  Matrix outputs(3, 3);
  std::ranges::copy(std::array{1.0F, 2.0F, 0.3F}, outputs.row(0).begin());
  std::ranges::copy(std::array{2.0F, 1.0F, 0.3F}, outputs.row(1).begin());
  std::ranges::copy(std::array{3.0F, 3.0F, 0.3F}, outputs.row(2).begin());
  const Matrix result = correlations(outputs).finish();
  CHECK(result[0, 1] == Approx(0.5));
  CHECK(std::isnan(result[0, 2]));
}

TEST_CASE("the plane of learning passes through the present weights and near the first") {
  const Model model = trained("side=8&units=3&steps=3000");
  const WeightPlane plane = WeightPlane::fit(model).finish();
  Network net;
  plane.set_weights(plane.path().back(), net);
  CHECK(net.masks == model.learner().net.masks);
  plane.set_weights(plane.path().front(), net);
  // The masks grow from nearly nothing to unit length.
  CHECK(numerics::dot(net.masks.with_padding(), net.masks.with_padding()) < 0.1);
}
