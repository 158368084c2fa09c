#pragma once

#include <optional>

#include "experts/learning/connection_groups.hpp"

/// The update of lateral contribution learning, which rule.cpp explains. Each function that takes a sample returns
/// false, and changes no weight, if an expert's error is so large that the run has diverged. `pass` is scratch space.
namespace lateral::experts::rule {

/// Wᵢ −= εᵢ Σⱼ Kᵢⱼ gⱼ, for one group of connections. If all the gradients were taken at one x, giving `x` saves work.
/// `x` is passed by reference because GCC copies a newly made optional in a way that stalls the processor.
void descend(Matrix& weights, const ConnectionGroup& group, const Matrix& gradients,
             const std::optional<float>& x = {});

// Every expert has a sample at the same x, with a target of its own. share_gradients leaves the gradients in `pass`.
bool share_gradients(Bank& bank, std::span<const ConnectionGroup> groups, float x, ConstRow targets, NetworkPass& pass);
bool share_examples(Bank& bank, const ConnectionGroup& group, float x, ConstRow targets, NetworkPass& pass);

// Only expert j has a sample.
bool share_one_gradient(Bank& bank, const ConnectionGroup& group, int j, Example example, NetworkPass& pass);
bool share_one_example(Bank& bank, const ConnectionGroup& group, int j, Example example, NetworkPass& pass);

}  // namespace lateral::experts::rule
