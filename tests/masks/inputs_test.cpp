#include <cmath>
#include <numbers>
#include <numeric>

#include "masks/analysis/evaluation.hpp"
#include "masks/inputs/whiten.hpp"
#include "masks/support.hpp"

using namespace lateral;
using namespace lateral::masks;

namespace {

Matrix samples_of(const std::string& pairs, int count = 2000) {
  return first_samples(*Sampler::for_settings(settings_of(pairs)), count);
}

double mean_energy(const Matrix& samples) {
  return numerics::dot(samples.with_padding(), samples.with_padding()) / static_cast<double>(samples.rows());
}

}  // namespace

TEST_CASE("shapes follow their formulas at every size, and leave the padding zero") {
  for (int side = 5; side <= 32; ++side) {
    const Brush brush{.side = side, .width = 1.5F};
    const Point at{static_cast<float>(side) - 2.25F, 3.5F};

    Vector spot(side * side);
    Vector line = spot;
    Vector edge = spot;
    paint_spot(brush, at, spot);
    paint_line(brush, at, 0.5F, line);
    paint_edge(brush, at, 0.5F, edge);
    double largest_error = 0;
    for (int pixel = 0; pixel < numerics::round_up_to_blocks(side * side); ++pixel) {
      const int row = pixel / side;
      const double x = (pixel % side - at.x) / 1.5;
      const double y = (row - at.y) / 1.5;
      const double d = x * std::sin(0.5) + y * std::cos(0.5);
      const double inside = row < side ? 1 : 0;
      largest_error =
          std::max({largest_error, std::abs(spot[pixel] - inside * std::exp(-x * x - y * y)),
                    std::abs(line[pixel] - inside * std::exp(-d * d)), std::abs(edge[pixel] - inside * std::tanh(d))});
    }
    CHECK_MESSAGE(largest_error < 1e-5, side);
  }
}

TEST_CASE("spots keep two pixels from the edge") {
  const Matrix spots = samples_of("side=9&mean=kept");
  float brightest_at_edge = 0;
  for (int item = 0; item < spots.rows(); ++item) {
    for (int along = 0; along < 9; ++along)
      brightest_at_edge = std::max({brightest_at_edge, spots[item, along], spots[item, 9 * along + 8]});
  }
  CHECK(brightest_at_edge <= std::exp(-4.0F));
  CHECK(brightest_at_edge > 0.9F * std::exp(-4.0F));
}

TEST_CASE("the mean is removed unless it is kept") {
  const auto total = [](const Matrix& samples) {
    return std::accumulate(samples.with_padding().begin(), samples.with_padding().end(), 0.0) / samples.rows();
  };
  CHECK(total(samples_of("mean=kept")) == doctest::Approx(std::numbers::pi).epsilon(0.002));
  CHECK(std::abs(total(samples_of("mean=removed"))) < 0.005);
}

TEST_CASE("bars are whole rows and columns, lit at the stated rate") {
  const Matrix samples = samples_of("input=bars&side=7&mean=kept&density=0.2");
  for (int item = 0; item < 100; ++item) {
    std::vector<float> rows(7, 1);
    std::vector<float> columns(7, 1);
    for (int pixel = 0; pixel < 49; ++pixel) {
      rows[pixel / 7] *= samples[item, pixel];
      columns[pixel % 7] *= samples[item, pixel];
    }
    for (int pixel = 0; pixel < 49; ++pixel)
      REQUIRE(samples[item, pixel] == std::max(rows[pixel / 7], columns[pixel % 7]));
  }
  CHECK(mean_energy(samples) / 49 == doctest::Approx(1 - 0.8 * 0.8).epsilon(0.01));
}

TEST_CASE("lines, edges and patches have unit energy, and noise adds its variance to each pixel") {
  for (const char* pairs : {"input=lines", "input=edges&side=9", "input=photos&side=8", "input=photos&side=32"}) {
    CHECK(mean_energy(samples_of(pairs)) == doctest::Approx(1).epsilon(0.06));
  }
  CHECK(mean_energy(samples_of("noise=0.1")) - mean_energy(samples_of("noise=0")) ==
        doctest::Approx(2.56).epsilon(0.01));
}

TEST_CASE("whitening weighs each frequency by f·exp(−(f/0.4)⁴)") {
  // The picture is the sum of two gratings, with 0.05 cycles per pixel across and 0.375 down.
  io::GreyImage picture{.width = 60, .height = 40};
  const auto wave = [](double frequency, int pixel) {
    return std::cos(2 * std::numbers::pi * frequency * (pixel + 0.5));
  };
  for (int y = 0; y < 40; ++y) {
    for (int x = 0; x < 60; ++x) picture.grey.push_back(std::lround(128 + 60 * wave(0.05, x) + 60 * wave(0.375, y)));
  }
  const auto gain = [](double f) { return f * std::exp(-std::pow(f / 0.4, 4)); };
  const double deviation = std::hypot(gain(0.05), gain(0.375)) / std::numbers::sqrt2;
  const Matrix result = *whitened(picture);
  REQUIRE(result.rows() == 28);
  REQUIRE(result.columns() == 48);
  for (int y = 0; y < 28; ++y) {
    for (int x = 0; x < 48; ++x) {
      REQUIRE(std::abs(result[y, x] - (gain(0.05) * wave(0.05, x + 6) + gain(0.375) * wave(0.375, y + 6)) / deviation) <
              0.05);
    }
  }
}
