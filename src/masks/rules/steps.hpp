#pragma once

#include "masks/rules/rule.hpp"

/// The steps that several rules share.
namespace lateral::masks {

/// Settles from the pass's state under its drive, and keeps the trace if the pass asks for one.
void settle(const Network& net, const Settling& settling, Pass& pass);

/// e = x − Wc.
void reconstruct(const Network& net, const Vector& code, Pass& pass);

/// y = Wᵀx.
void respond_linearly(const Network& net, const Tuning& tuning, Pass& pass);

/// Eq. 1 from u = Wᵀx, then the reconstruction in either scheme.
void respond_recurrently(const Network& net, const Tuning& tuning, Pass& pass);

/// Hebb's λ = y.
void feed_back_output(const Network& net, const Tuning& tuning, Pass& pass);

/// ΔW = μ₁(e cᵀ + x λᵀ): eq. 8 and 10 in scheme 1, eq. 12 in scheme 2.
void learn_masks(Network& net, const Pass& pass, Update update);

/// ΔV_ij = rate × to_i × from_j, if the lateral weights are learned. The diagonal stays at −k.
void learn_lateral(Network& net, const Tuning& tuning, float rate, ConstRow to, ConstRow from);

}  // namespace lateral::masks
