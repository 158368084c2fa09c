#pragma once

#include "session/batches.hpp"

/// The figures of a sweep: a metric against one or two parameters. A click on a cell opens its run.
namespace lateral::session {

/// Draws a curve for one parameter, or a heat map for two.
Task<figure::Figure> sweep_chart(SweepResults results, const lab::Metric* metric);

/// Draws a curve for one parameter, or a surface for two.
Task<figure::Figure> sweep_surface(SweepResults results, const lab::Metric* metric);

/// Draws what each cell learned on the first seed.
Task<figure::Figure> sweep_pictures(experiment::Sweep sweep);

}  // namespace lateral::session
