#pragma once

#include "experiment/report.hpp"

/// What a worker sends back for a job: a report as to_json() writes it, or a failure.
namespace lateral::experiment {

std::string write_failure(std::string_view message);

/// Returns the report, or the failure's message as a refusal.
Expected<Report> read_reply(std::string_view reply);

}  // namespace lateral::experiment
