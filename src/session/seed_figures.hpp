#pragma once

#include "session/batches.hpp"

/// The figures of one experiment over many seeds.
namespace lateral::session {

/// Draws each run's error curve as its median, with a band between the quartiles.
Task<figure::Figure> seed_bands(SweepResults results, const lab::Metric* metric);

/// Draws each seed's final value of a metric, and how compared runs differ from run a on the same seed.
Task<figure::Figure> seed_spread(SweepResults results, const lab::Metric* metric);

}  // namespace lateral::session
