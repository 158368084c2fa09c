#pragma once

#include "masks/parameters.hpp"
#include "masks/rules/rule.hpp"

/// The equations that several rules share.
namespace lateral::masks {

/// Lets the network settle from the pass's state under the pass's drive. Records the trace if the pass has one.
void settle(const Network& net, const SettlingOptions& settling, Pass& pass);

/// Sets the pass's code c, and its error e = x − Wc.
void reconstruct(const Network& net, const Vector& code, Pass& pass);

/// Sets y = Wᵀx, and reconstructs the input from y.
void respond_linearly(const Network& net, Pass& pass);

/// ΔV_ij = rate × to_i × from_j, if the lateral weights are learned. The diagonal stays at −k.
void learn_lateral(Network& net, const NetworkOptions& options, float rate, ConstRow to, ConstRow from);

}  // namespace lateral::masks
