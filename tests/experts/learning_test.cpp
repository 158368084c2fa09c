#include "experts/learning/bfgs_turn.hpp"
#include "experts/numpy_values.hpp"
#include "experts/reference.hpp"
#include "experts/support.hpp"

using namespace lateral;
using namespace lateral::experts;
using namespace lateral::experts::testing;
using reference::Values;

namespace {

Values as_doubles(const std::vector<float>& values) {
  return {values.begin(), values.end()};
}

Values weights_of(const ExpertsModel& model, std::size_t array = 0) {
  return as_doubles(model.arrays().at(array).values);
}

}  // namespace

TEST_CASE("gradients match finite differences, for every kind of output") {
  for (const NetworkShape& shape :
       {NetworkShape{}, NetworkShape{.inputs = 3, .hidden = 5, .output_bias = true},
        NetworkShape{.inputs = 2, .output = OutputKind::logistic, .output_bias = true},
        NetworkShape{.inputs = 16, .hidden = 3, .outputs = 4, .output = OutputKind::softmax, .output_bias = true}}) {
    constexpr int networks = 19;
    const Matrix weights = random_matrix(shape.size(), networks, 0);
    const std::vector<float> input = column_of(random_matrix(shape.inputs, 1, 1), 0);
    NetworkPass pass(shape, networks);
    set_input(input, pass, {0, networks});
    forward(shape, weights, pass, {0, networks});
    REQUIRE(set_errors(shape, 1, pass, {0, networks}));
    backward(shape, weights, pass, {0, networks});
    for (int network = 0; network < networks; ++network) {
      const auto loss = [&](const Values& at) { return reference::loss(shape, at, as_doubles(input), 1); };
      CHECK(max_difference(column_of(pass.gradients, network),
                           reference::gradient(as_doubles(column_of(weights, network)), loss)) < 2e-5);
    }
  }
}

TEST_CASE("the gradient that BFGS is given matches finite differences") {
  const std::vector xs{-1.5F, 0.2F, 1.0F};
  const std::vector targets{0.1F, -0.3F, 0.4F};
  const Values weights = as_doubles(column_of(random_matrix(6, 1, 2), 0));
  Values derivatives(6);
  const auto mean_loss = [&](const Values& at) {
    double sum = 0;
    for (int i = 0; i < 3; ++i) sum += reference::loss({}, at, {xs[i]}, targets[i]);
    return sum / 3;
  };
  CHECK(BatchLoss({}, xs, targets)(weights, derivatives) == doctest::Approx(mean_loss(weights)).epsilon(1e-5));
  CHECK(max_difference(derivatives, reference::gradient(weights, mean_loss)) < 1e-5);
}

TEST_CASE("the float64 rule of these tests gives NumPy's values") {
  const auto difference = [](const Values& expected, reference::Rule rule) {
    rule.zeta = 0.5;
    rule.rate = 0.3;
    return max_difference(reference::update(numpy_values::start, 5, 0.7, rule), expected);
  };
  CHECK(difference(numpy_values::gradients, {}) < 1e-7);
  CHECK(difference(numpy_values::examples, {.examples = true}) < 1e-7);
  CHECK(difference(numpy_values::normalised, {.normalised = true}) < 1e-7);
  CHECK(difference(numpy_values::one_region_gradients, {.only_region = 3}) < 1e-7);
  CHECK(difference(numpy_values::one_region_examples, {.examples = true, .only_region = 3}) < 1e-7);
}

TEST_CASE("each expert's RMSE is NumPy's") {
  const ExpertsModel model = trained("experts=5", 0);
  Bank bank = model.lcl()->bank();
  const std::vector<int> experts = bank.experts_by_theta();
  for (int rank = 0; rank < 5; ++rank) {
    const auto first = numpy_values::start.begin() + 6 * rank;
    set_column(bank.weights, experts[rank], std::vector<float>(first, first + 6));
  }
  const Vector losses = model.problem().losses(model.problem().test, bank.predict(model.problem().test));
  for (int rank = 0; rank < 5; ++rank)
    CHECK(std::sqrt(losses[experts[rank]]) == doctest::Approx(numpy_values::start_rmse[rank]).epsilon(1e-5));
}

TEST_CASE("training follows the float64 rule, in every reading") {
  for (int variant = 0; variant < 16; ++variant) {
    const int experts = variant < 8 ? 7 : 18;
    const bool one_region = (variant & 4) != 0;
    reference::Rule rule{.zeta = 0.8, .rate = 0.1, .examples = (variant & 1) != 0, .normalised = (variant & 2) != 0};
    const std::string fields = text::format(
        "experts={}&hidden=3&zeta=0.8&start=independent&reading={}&normalise={}&sampling={}", experts,
        rule.examples ? "examples" : "gradients", rule.normalised ? "on" : "off", one_region ? "regions" : "shared");
    CAPTURE(fields);
    ExpertsModel model = trained(fields, 0);
    Values weights = weights_of(model);
    for (int step = 0; step < 12; ++step) {
      const std::vector<float> sample = model.next_sample();
      if (one_region) rule.only_region = nearest_rank(sample[0], experts);
      weights = reference::update(weights, experts, sample[one_region ? 1 : 0], rule);
      model.advance(1);
    }
    CHECK(max_difference(weights_of(model), weights) < 1e-5);
  }
}

TEST_CASE("zeta=inf is exactly backprop, one expert at a time") {
  ExpertsModel model = trained("zeta=inf&experts=9&start=independent", 0);
  const NetworkShape shape = model.lcl()->bank().shape;
  Matrix weights = model.lcl()->bank().weights;
  const Samples samples = model.problem().draw(model.settings(), 0, 200);
  for (int expert = 0; expert < 9; ++expert) {
    Matrix own = gather_columns(weights, std::array{expert});
    NetworkPass pass(shape, 1);
    for (int step = 0; step < 200; ++step) {
      set_input(samples.inputs.row(step), pass, {0, 1});
      forward(shape, own, pass, {0, 1});
      set_errors(shape, samples.targets[step, expert], pass, {0, 1});
      backward(shape, own, pass, {0, 1});
      for (int row = 0; row < shape.size(); ++row) own[row, 0] -= 0.1F * pass.gradients[row, 0];
    }
    set_column(weights, expert, column_of(own, 0));
  }
  model.advance(200);
  CHECK(model.lcl()->bank().weights == weights);
}

TEST_CASE("one MLP descends the gradient of its loss") {
  ExpertsModel model = trained("problem=continuous&method=mlp&mlp-units=21&mlp-rate=0.5", 3);
  const Values before = weights_of(model);
  const Values sample = as_doubles(model.next_sample());
  Values expected = reference::gradient(before, [&](const Values& at) {
    return reference::loss({.inputs = 2, .hidden = 21}, at, {sample[1], sample[0]}, sample[2]);
  });
  for (std::size_t i = 0; i < expected.size(); ++i) expected[i] = before[i] - 0.5 * expected[i];
  model.advance(1);
  CHECK(max_difference(weights_of(model), expected) < 1e-5);
}

TEST_CASE("the mixture descends the negative log-likelihood, in its experts and its gate") {
  constexpr int experts = 5;
  constexpr double variance = 0.1;
  ExpertsModel model = trained(
      "problem=continuous&method=mixture&mixture-experts=5&mixture-rate=0.5&gate-rate=0.2&start=independent", 3);
  const auto all_weights = [&] {
    Values weights = weights_of(model);
    const Values gate = weights_of(model, 2);
    weights.insert(weights.end(), gate.begin(), gate.end());
    return weights;
  };
  const Values before = all_weights();
  const Values sample = as_doubles(model.next_sample());
  Values expected = reference::gradient(before, [&](const Values& at) {
    double likelihood = 0;
    double total = 0;
    for (int j = 0; j < experts; ++j) {
      const double gate = std::exp(at[6 * experts + 2 * j] * sample[0] + at[6 * experts + 2 * j + 1]);
      const Values own(at.begin() + 6 * j, at.begin() + 6 * j + 6);
      likelihood += gate * std::exp(-reference::loss({}, own, {sample[1]}, sample[2]) / variance);
      total += gate;
    }
    return -std::log(likelihood / total);
  });
  // An expert's rate applies to its squared error, which the likelihood divides by the variance.
  for (int i = 0; i < std::ssize(expected); ++i)
    expected[i] = before[i] - (i < 6 * experts ? 0.5 * variance : 0.2) * expected[i];
  model.advance(1);
  CHECK(max_difference(all_weights(), expected) < 1e-5);
}
