#pragma once

#include "experiment/sweep.hpp"

/// Results as CSV. Every line that is returned ends with its line break.
namespace lateral::experiment {

/// A sweep's columns are the varied keys, the seed, each run's metrics and status, and the link. In the link,
/// any data that the user supplied is replaced by its hash and size: see omit_data().
std::string sweep_header(const Sweep& sweep);
std::string sweep_row(const Sweep& sweep, int job, const Report& report);

std::string history_csv(const lab::History& history);

}  // namespace lateral::experiment
