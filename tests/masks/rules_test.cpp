#include "masks/analysis/evaluation.hpp"
#include "masks/analysis/responses.hpp"
#include "masks/numpy_values.hpp"
#include "masks/parameters.hpp"
#include "masks/reference.hpp"
#include "masks/support.hpp"

using namespace lateral;
using namespace lateral::masks;

namespace {

std::vector<std::string> variants_of(const std::string& rule) {
  std::vector<std::string> variants;
  for (const char* activation : {"tanh", "logistic", "relu"}) {
    for (const int scheme : {1, 2})
      variants.push_back(text::format("rule={}&scheme={}&activation={}", rule, scheme, activation));
  }
  return variants;
}

Matrix matrix_of(const numpy::Values& values, int rows) {
  Matrix matrix(rows, static_cast<int>(values.size()) / rows);
  for (int at = 0; at < std::ssize(values); ++at) matrix[at / matrix.columns(), at % matrix.columns()] = values[at];
  return matrix;
}

reference::Network reference_copy(const Network& net, const Settings& settings) {
  return {.rule = write_value(settings[parameter::rule]),
          .activation = write_value(settings[parameter::activation]),
          .scheme = settings.choice(parameter::scheme) == Scheme::state ? 1 : 2,
          .beta = settings.number(parameter::beta),
          .w = rows_of(net.masks),
          .v = rows_of(transposed(net.lateral)),
          .t = reference::Vector(net.units())};
}

double distance(const reference::Matrix& a, const reference::Matrix& b) {
  double sum = 0;
  for (std::size_t row = 0; row < a.size(); ++row) {
    const reference::Vector gap = reference::plus_scaled(a[row], -1, b[row]);
    sum += reference::dot(gap, gap);
  }
  return std::sqrt(sum);
}

/// Trains the model and the reference on the same samples, and checks that their weights agree.
void check_against_reference(const std::string& pairs) {
  CAPTURE(pairs);
  constexpr int steps = 300;
  const auto settings =
      settings_of("side=7&units=19&steps=300&spread=0.04&beta=1.5&rate=0.02&lateral-rate=0.03&" + pairs);
  Model model(settings);
  reference::Network net = reference_copy(model.learner().net, settings);
  const reference::Matrix first = net.w;
  for (int step = 0; step < steps; ++step) {
    const std::vector<float> sample = model.next_sample();
    const reference::Vector x(sample.begin(), sample.end());
    const double annealing = std::min(1.0, 1 - 0.95 * (2.0 * step / steps - 1));
    if (net.rule == "foldiak") {
      net.learn_foldiak(x, 0.02 * annealing, 0.03 * annealing, 0.0625, step >= 100);
    } else if (net.rule == "competitive") {
      net.learn_competitive(x, 0.02 * annealing, settings.number(parameter_named("rivalry")),
                            settings.number(parameter_named("limit")));
    } else if (net.rule == "oja" || net.rule == "sanger") {
      net.learn_linear(x, 0.02 * annealing);
    } else {
      net.learn_lmser(x, 0.02 * annealing, 0.03 * annealing);
    }
    model.advance(1);
  }
  const reference::Network result = reference_copy(model.learner().net, settings);
  CHECK(distance(result.w, first) > 0.1);
  CHECK(distance(result.w, net.w) < 2e-4);
  CHECK(distance(result.v, net.v) < 2e-4);
}

/// Returns minus the gradient of the cost with respect to `weights`, which must be one of the network's matrices.
reference::Matrix negative_gradient(reference::Network& net, reference::Matrix& weights, const reference::Vector& x) {
  reference::Matrix result = weights;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    for (std::size_t j = 0; j < weights[i].size(); ++j) {
      const double original = weights[i][j];
      weights[i][j] = original + 1e-5;
      const double above = net.cost(x);
      weights[i][j] = original - 1e-5;
      result[i][j] = (net.cost(x) - above) / 2e-5;
      weights[i][j] = original;
    }
  }
  return result;
}

/// Returns the relative distance between an update at rate 1 and minus the gradient, found by central differences.
double gradient_error(const std::string& pairs) {
  const auto settings = settings_of("side=5&units=5&spread=0.15&beta=1.5&tolerance=1e-7&self-inhibition=0.2&" + pairs);
  Learner learner(settings);
  reference::Network before = reference_copy(learner.net, settings);
  before.tolerance = 1e-13;
  before.iterations = 1000;
  reference::Vector x(25);
  numerics::Random random(settings.seed(), numerics::Stream::samples);
  for (double& pixel : x) pixel = random.normal();

  reference::Network expected = before;
  const reference::Matrix dw = negative_gradient(before, before.w, x);
  const reference::Matrix dv = negative_gradient(before, before.v, x);
  for (std::size_t m = 0; m < dw.size(); ++m) {
    expected.w[m] = reference::plus_scaled(before.w[m], 1, dw[m]);
    expected.v[m] = reference::plus_scaled(before.v[m], 1, dv[m]);
    expected.v[m][m] = before.v[m][m];
  }
  learn_from(learner, x, {.rate = 1, .lateral_rate = 1});
  const reference::Network after = reference_copy(learner.net, settings);
  return std::hypot(distance(after.w, expected.w), distance(after.v, expected.v)) /
         std::hypot(distance(before.w, expected.w), distance(before.v, expected.v));
}

/// Returns the change of every weight in one update at rate 1, as one vector.
reference::Vector whole_update(Learner learner, const RuleKind& kind, ConstRow input) {
  const Network before = learner.net;
  learner.rule = kind.make({});
  learn_from(learner, input, {.rate = 1, .lateral_rate = 1});
  reference::Vector change;
  for (const auto part : {&Network::masks, &Network::lateral}) {
    std::ranges::transform((learner.net.*part).with_padding(), (before.*part).with_padding(),
                           std::back_inserter(change), std::minus());
  }
  return change;
}

}  // namespace

TEST_CASE("one update gives NumPy's weights") {
  for (const numpy::Update& expected : numpy::updates) {
    const std::string pairs = expected.settings;
    CAPTURE(pairs);
    Learner learner(settings_of(pairs + "&beta=1.5&self-inhibition=0.2"));
    learner.net = {.masks = matrix_of(numpy::masks, 3), .lateral = transposed(matrix_of(numpy::lateral, 3))};
    learn_from(learner, numpy::input, {.rate = 0.1F, .lateral_rate = 0.3F});
    CHECK(distance(rows_of(learner.net.masks), rows_of(matrix_of(expected.masks, 3))) < 1e-5);
    CHECK(distance(rows_of(transposed(learner.net.lateral)), rows_of(matrix_of(expected.lateral, 3))) < 1e-5);
  }
}

TEST_CASE("every rule agrees with its reference version for a whole run") {
  for (const char* rule : {"paper", "exact", "printed"}) {
    for (const std::string& variant : variants_of(rule)) check_against_reference(variant + "&self-inhibition=0.1");
  }
  check_against_reference("rule=oja");
  check_against_reference("rule=sanger");
  check_against_reference("rule=foldiak&input=bars&mean=kept");
  check_against_reference("rule=competitive&limit=0.06&mean=kept");
}

TEST_CASE("the exact rule is the gradient, and the paper's is not") {
  for (const char* seed : {"&seed=1", "&seed=2", "&seed=3"}) {
    for (const std::string& variant : variants_of("exact"))
      CHECK_MESSAGE(gradient_error(variant + seed) < 2e-5, variant);
  }
  for (const std::string& variant : variants_of("paper")) CHECK_MESSAGE(gradient_error(variant) > 0.01, variant);
}

TEST_CASE("the gradient cosine is that of the two whole updates") {
  const Learner learner(settings_of("side=6&units=5&spread=0.25&scheme=2"));
  const Matrix samples = first_samples(*learner.sampler, 48);
  double mean = 0;
  for (int item = 0; item < samples.rows(); ++item) {
    const reference::Vector a = whole_update(learner, paper_rule, samples.row(item));
    const reference::Vector b = whole_update(learner, exact_rule, samples.row(item));
    mean += reference::dot(a, b) / std::sqrt(reference::dot(a, a) * reference::dot(b, b)) / samples.rows();
  }
  CHECK(mean < 0.99);
  CHECK(*gradient_cosine(learner).finish() == doctest::Approx(mean).epsilon(1e-5));
}

TEST_CASE("strong self-inhibition settles only with a small time step") {
  const auto unsettled = [](const std::string& dt) {
    return *trained("side=8&units=4&steps=200&self-inhibition=4&dt=" + dt).measure(nullptr).finish().at("unsettled");
  };
  CHECK(unsettled("0.5") > 0.99);
  CHECK(unsettled("0.3") == 0);
  CHECK(trained("side=8&units=4&steps=200&self-inhibition=4").remarks().back() == "200 of 200 inputs did not settle");
}

TEST_CASE("a trace ends at the state that settling reaches") {
  for (const char* pairs : {"spread=0.1", "rule=foldiak", "spread=0.1&iterations=3"}) {
    const Model model(settings_of(pairs));
    const Pass untraced = model.next_pass();
    Pass traced = untraced;
    std::vector<Vector> trace;
    traced.trace = &trace;
    model.learner().respond(traced);
    CHECK(trace.size() > 3);
    CHECK(trace.back() == untraced.state);
    CHECK(traced.settled == untraced.settled);
  }
}
