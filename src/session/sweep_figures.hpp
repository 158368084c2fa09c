#pragma once

#include "session/batches.hpp"

/// A metric against one or two parameters. A click on a cell opens its run.
namespace lateral::session {

/// A curve for one parameter, a heat map for two.
Task<figure::Figure> sweep_chart(Survey survey, const lab::Metric* metric);

/// A curve for one parameter, a surface for two.
Task<figure::Figure> sweep_surface(Survey survey, const lab::Metric* metric);

/// What each cell learned on the first seed.
Task<figure::Figure> sweep_pictures(experiment::Sweep sweep);

}  // namespace lateral::session
