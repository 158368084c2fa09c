#pragma once

#include "session/batches.hpp"

/// One experiment over many seeds.
namespace lateral::session {

/// Each run's error as training went on: the median, and a band between the quartiles.
Task<figure::Figure> seed_bands(Survey survey, const lab::Metric* metric);

/// Each seed's final metric, and how compared runs differ from run a on the same seed.
Task<figure::Figure> seed_spread(Survey survey, const lab::Metric* metric);

}  // namespace lateral::session
