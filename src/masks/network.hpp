#pragma once

#include "masks/settle.hpp"
#include "numerics/linear.hpp"

namespace lateral::masks {

using numerics::ConstRow;
using numerics::Matrix;
using numerics::Row;
using numerics::Vector;

/// Everything that is learned. Both matrices are the transposes of the paper's, so that a unit's weights are a row.
struct Network {
  Matrix masks;       ///< Wᵀ: row m is the mask of unit m.
  Matrix lateral;     ///< Vᵀ: row j holds the weights from unit j.
  Vector thresholds;  ///< t, which only Földiák's rule uses.

  [[nodiscard]] int units() const { return masks.rows(); }
  [[nodiscard]] int pixels() const { return masks.columns(); }
  [[nodiscard]] std::size_t bytes() const { return masks.bytes() + lateral.bytes(); }
};

/// What the input is rebuilt from: the state u (the paper's scheme 1) or the output y (scheme 2).
enum class Scheme { state, output };

enum class Lateral { learned, fixed, off };

/// The settings that rules read, as plain numbers.
struct Tuning {
  Settling settling;
  Scheme scheme = Scheme::state;
  Lateral lateral = Lateral::learned;
  float self_inhibition = 0;  ///< k
  float activity = 0;         ///< p, for Földiák's rule.
  float rivalry = 0;          ///< κ, for the competitive rule.
  float limit = 0;            ///< On each weight, for the competitive rule.
};

/// One input's way through the network.
struct Pass {
  explicit Pass(const Network& net)
      : input(net.pixels()),
        error(net.pixels()),
        drive(net.units()),
        state(drive),
        output(drive),
        code(drive),
        slope(drive),
        echo(drive),
        feedback(drive),
        scratch(drive) {}

  Vector input;     ///< x
  Vector error;     ///< e = x − Wc
  Vector drive;     ///< Wᵀx
  Vector state;     ///< u
  Vector output;    ///< y = f(u)
  Vector code;      ///< c, which is u or y.
  Vector slope;     ///< f′(u), the diagonal of G.
  Vector echo;      ///< Wᵀe
  Vector feedback;  ///< λ: how much of x each mask takes in.
  bool settled = true;

  Vector scratch;
  Matrix system;                         ///< Room for the exact rule's solve.
  std::vector<Vector>* trace = nullptr;  ///< If set, it receives the state at every step of settling.
};

}  // namespace lateral::masks
