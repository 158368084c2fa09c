#pragma once

#include "experiment/report.hpp"

/// What a worker sends back to its batch: a report as to_json writes it, or a failure.
namespace lateral::experiment {

std::string write_failure(std::string_view message);

/// Throws BadInput with the message of a failure.
Report read_reply(std::string_view reply);

}  // namespace lateral::experiment
