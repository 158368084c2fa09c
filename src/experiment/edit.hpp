#pragma once

#include <span>

#include "experiment/experiment.hpp"
#include "experiment/spelling.hpp"

namespace lateral::experiment {

/// Reads a key such as `b.at500.rate`. `labs` is searched for a key that belongs elsewhere. Throws BadInput.
Address read_address(const lab::Lab& lab, std::string_view key, lab::Labs labs = {});

/// Applies the fields of a link, in any order, other than `v`, `check` and `preset`. Throws BadInput for a field that
/// is bad in itself; whether the result can run is for make_plans to say.
void apply(Experiment& experiment, std::span<const Field> fields, lab::Labs labs = {});

/// A copy with link text applied: edited(experiment, "beta=2&b=off").
Experiment edited(Experiment experiment, std::string_view fields);

Experiment edited(Experiment experiment, const Edit& edit);

/// A preset as it stands.
Experiment start_from(const lab::Lab& lab, const lab::Preset& preset);

}  // namespace lateral::experiment
