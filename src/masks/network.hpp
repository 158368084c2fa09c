#pragma once

#include "masks/settle.hpp"
#include "numerics/linear.hpp"

namespace lateral::masks {

using numerics::ConstRow;
using numerics::Matrix;
using numerics::Row;
using numerics::Vector;

/// Everything that a network learns. Both matrices are the transposes of the paper's, so that a unit's weights are a
/// row.
struct Network {
  Matrix masks;       ///< Wᵀ: row m is the mask of unit m.
  Matrix lateral;     ///< Vᵀ: row j holds the weights from unit j.
  Vector thresholds;  ///< t: a threshold for each unit. They stay zero unless the rule learns them.

  [[nodiscard]] int units() const { return masks.rows(); }
  [[nodiscard]] int pixels() const { return masks.columns(); }
  [[nodiscard]] std::size_t bytes() const { return masks.bytes() + lateral.bytes(); }
};

/// Whether the input is reconstructed from the state u (the paper's scheme 1) or from the output y (scheme 2).
enum class Scheme { state, output };

enum class LateralMode { learned, fixed, off };

/// The settings that several rules read, as plain values.
struct NetworkOptions {
  SettlingOptions settling;
  Scheme scheme = Scheme::state;
  LateralMode lateral = LateralMode::learned;
  float self_inhibition = 0;  ///< k
};

/// The signals that one input causes in the network.
struct Pass {
  explicit Pass(const Network& net)
      : input(net.pixels()),
        error(net.pixels()),
        drive(net.units()),
        state(drive),
        output(drive),
        code(drive),
        slope(drive),
        feedback(drive),
        scratch_vector(drive) {}

  Vector input;         ///< x
  Vector error;         ///< e = x − Wc
  Vector drive;         ///< Wᵀx
  Vector state;         ///< u
  Vector output;        ///< y = f(u)
  Vector code;          ///< c, which is u or y.
  Vector slope;         ///< f′(u), the diagonal of G.
  Vector feedback;      ///< λ: each mask's update includes x times this factor.
  bool settled = true;  ///< False if settling reached its limit of iterations.

  // A rule may use these as it likes, to avoid allocating memory at every update.
  Vector scratch_vector;  ///< It has one value for each unit.
  Matrix scratch_matrix;

  std::vector<Vector>* trace = nullptr;  ///< If this is set, it receives the state at every step of settling.
};

}  // namespace lateral::masks
