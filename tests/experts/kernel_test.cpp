#include "experts/learning/rule.hpp"
#include "experts/support.hpp"

using namespace lateral;
using namespace lateral::experts;
using namespace lateral::experts::testing;

namespace {

/// Returns how far the rule's update is from the dense sum of `share(i, j)`, relative to the row sum.
template <typename Share>
double error_against_dense_sum(const Kernel& kernel, const Share& share) {
  const int size = kernel.size();
  const Matrix gradients = random_matrix(4, size, size);
  Vector rates(size);
  std::ranges::copy(random_matrix(1, size, 0).row(0), rates.begin());
  Matrix weights(4, size);
  rule::descend(weights, {first_indices(4), std::make_shared<const Kernel>(kernel), rates}, gradients);
  double difference = 0;
  for (int i = 0; i < size; ++i) {
    std::vector<double> expected(4);
    double row_sum = 0;
    for (int j = 0; j < size; ++j) {
      const double taken = i == j ? 1 : share(i, j);
      row_sum += taken;
      for (int row = 0; row < 4; ++row) expected[row] -= rates[i] * taken * gradients[row, j];
    }
    difference = std::max({difference, max_difference(column_of(weights, i), expected) / row_sum,
                           std::abs(kernel.row_sums()[i] / row_sum - 1)});
  }
  return difference;
}

double error_of_kernel(const RegionLayout& regions, float zeta) {
  return error_against_dense_sum(Kernel(regions, zeta), [&](int i, int j) {
    double square = 0;
    for (int row = 0; row < regions.codes.rows(); ++row)
      square += std::pow(regions.codes[row, i] - regions.codes[row, j], 2);
    return std::exp(zeta * std::sqrt(square) * std::log(regions.probabilities[j]));
  });
}

}  // namespace

TEST_CASE("the chain and the sparse columns both give the dense sum") {
  for (const int experts : {2, 3, 5, 16, 41, 42, 43, 300}) {
    for (const float zeta : {0.0F, 0.3F, 2.5F, 100.0F, std::numeric_limits<float>::infinity()}) {
      CAPTURE(experts);
      CAPTURE(zeta);
      CHECK(error_of_kernel(grid_regions(experts, 0), zeta) < 2e-5);
      CHECK(error_of_kernel(grid_regions(experts, 0.9F), zeta) < 2e-5);
    }
  }
  CHECK(error_of_kernel(grid_regions(1024, 0), 2.5F) < 2e-5);
}

TEST_CASE("scattered codes give the dense sum, whether or not the kernel caches its columns") {
  for (const int codes : {1, 30, 270}) {
    CHECK(error_of_kernel({.codes = random_matrix(2, codes, 5), .probabilities = std::vector(codes, 0.01F)}, 1.5F) <
          2e-5);
  }
}

TEST_CASE("with a zeta for each gap, shares multiply along the chain") {
  constexpr int experts = 23;
  std::vector<float> zetas = column_of(random_matrix(experts - 1, 1, 9), 0);
  for (float& zeta : zetas) zeta = 3 * std::abs(zeta);
  const Matrix thetas = grid_contexts(experts);
  const auto share = [&](int i, int j) {
    const auto [low, high] = std::minmax({nearest_rank(thetas[0, i], experts), nearest_rank(thetas[0, j], experts)});
    double sum = 0;
    for (int gap = low; gap < high; ++gap) sum += zetas[gap];
    return std::exp(-sum * 4 / (experts - 1) * std::log(experts));
  };
  CHECK(error_against_dense_sum(Kernel(zetas), share) < 2e-5);
}
