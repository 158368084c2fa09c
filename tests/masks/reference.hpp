#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

// A reference version of every rule, in double precision. It uses plain loops and none of the product's code.
namespace reference {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

inline double dot(const Vector& a, const Vector& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

inline Vector times(const Matrix& matrix, const Vector& vector) {
  Vector result;
  for (const Vector& row : matrix) result.push_back(dot(row, vector));
  return result;
}

inline Vector plus_scaled(Vector a, double factor, const Vector& b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] += factor * b[i];
  return a;
}

struct Network {
  std::string rule;
  std::string activation;
  int scheme = 1;
  double beta = 1;
  double tolerance = 1e-4;
  int iterations = 100;
  Matrix w;  // Each row is a mask.
  Matrix v;  // v[i][j] is the weight from unit j to unit i.
  Vector t;  // The thresholds.

  [[nodiscard]] double f(double u) const {
    if (activation == "relu") return beta * std::max(u, 0.0);
    return activation == "tanh" ? std::tanh(beta * u) : 1 / (1 + std::exp(-beta * u));
  }

  [[nodiscard]] Vector f(Vector u) const {
    for (double& value : u) value = f(value);
    return u;
  }

  [[nodiscard]] Vector integrate(Vector u, double dt, const auto& target) const {
    for (int n = 0; n < iterations; ++n) {
      const Vector derivative = plus_scaled(target(u), -1, u);
      if (std::ranges::all_of(derivative, [&](double r) { return std::abs(r) < tolerance; })) break;
      u = plus_scaled(u, dt, derivative);
    }
    return u;
  }

  [[nodiscard]] Vector settle(const Vector& x) const {
    const Vector drive = times(w, x);
    return integrate(drive, 0.5, [&](const Vector& u) { return plus_scaled(drive, 1, times(v, f(u))); });
  }

  /// Returns x minus its reconstruction by the first `count` units.
  [[nodiscard]] Vector residual(Vector x, const Vector& code, std::size_t count) const {
    for (std::size_t m = 0; m < count; ++m) x = plus_scaled(x, -code[m], w[m]);
    return x;
  }

  [[nodiscard]] double cost(const Vector& x) const {
    const Vector u = settle(x);
    const Vector e = residual(x, scheme == 1 ? u : f(u), w.size());
    return dot(e, e) / 2;
  }

  /// Returns (I − VG)⁻ᵀ b, by summing its power series.
  [[nodiscard]] Vector through_equilibrium(const Vector& b, const Vector& g) const {
    Vector lambda = b;
    for (int round = 0; round < 60; ++round) {
      Vector back(b.size());
      for (std::size_t i = 0; i < b.size(); ++i) back = plus_scaled(back, lambda[i], v[i]);
      for (std::size_t j = 0; j < b.size(); ++j) lambda[j] = b[j] + g[j] * back[j];
    }
    return lambda;
  }

  void learn_lmser(const Vector& x, double mu1, double mu2) {
    const Vector u = settle(x);
    const Vector y = f(u);
    const Vector& c = scheme == 1 ? u : y;
    const Vector e = residual(x, c, w.size());
    const Vector d = times(w, e);
    Vector g;
    Vector lambda;
    for (std::size_t m = 0; m < u.size(); ++m) {
      g.push_back((f(u[m] + 1e-8) - f(u[m] - 1e-8)) / 2e-8);
      lambda.push_back(scheme == 1 ? d[m] : g[m] * d[m]);
    }
    if (rule == "exact") lambda = through_equilibrium(lambda, g);
    for (std::size_t i = 0; i < u.size(); ++i) {
      w[i] = plus_scaled(plus_scaled(w[i], mu1 * c[i], e), mu1 * lambda[i], x);
      const double self = v[i][i];
      if (rule != "printed") v[i] = plus_scaled(v[i], mu2 * lambda[i], y);
      if (rule == "printed")
        v[i] = scheme == 1 ? plus_scaled(v[i], mu2 * y[i], d) : plus_scaled(v[i], mu2 * d[i] * y[i], g);
      v[i][i] = self;
    }
  }

  void learn_linear(const Vector& x, double mu) {
    const Vector y = times(w, x);
    Matrix next;
    for (std::size_t m = 0; m < w.size(); ++m)
      next.push_back(plus_scaled(w[m], mu * y[m], residual(x, y, rule == "oja" ? w.size() : m + 1)));
    w = next;
  }

  void learn_foldiak(const Vector& x, double mu1, double mu2, double p, bool warmed_up) {
    const Vector drive = plus_scaled(times(w, x), -1, t);
    Vector y = integrate(Vector(w.size()), 0.2, [&](const Vector& now) {
      Vector target = plus_scaled(drive, 1, times(v, now));
      for (double& value : target) value = 1 / (1 + std::exp(-10 * value));
      return target;
    });
    for (double& value : y) value = value > 0.5;
    for (std::size_t i = 0; i < y.size(); ++i) {
      t[i] += (warmed_up ? 0.02 : 0.1) * (y[i] - p);
      if (!warmed_up) continue;
      w[i] = plus_scaled(w[i], mu1 * y[i], plus_scaled(x, -1, w[i]));
      for (std::size_t j = 0; j < y.size(); ++j) {
        if (i != j) v[i][j] = std::min(0.0, v[i][j] - mu2 * (y[i] * y[j] - p * p));
      }
    }
  }

  void learn_competitive(const Vector& x, double mu, double kappa, double limit) {
    Vector y = times(w, x);
    for (double& value : y) value = std::max(0.0, std::tanh(value));
    const double total = std::accumulate(y.begin(), y.end(), 0.0);
    for (std::size_t m = 0; m < y.size(); ++m) {
      w[m] = plus_scaled(w[m], mu * y[m] * (1 - kappa * (total - y[m])), x);
      for (double& weight : w[m]) weight = std::clamp(weight, -limit, limit);
    }
  }
};

}  // namespace reference
