#pragma once

#include <span>

#include "experiment/experiment.hpp"
#include "experiment/link_text.hpp"

/// What the `key=value` fields of a link mean. Every function here throws BadInput for a field that is bad in itself;
/// make_plans checks that the fields go together.
namespace lateral::experiment {

/// The index of the run that "b" or "c" names, or nothing for any other text.
std::optional<int> read_compared_run(std::string_view name);

/// Reads a key such as `b.at500.rate`. If the key belongs to one of `other_labs`, the refusal says so.
Address read_address(const lab::Lab& lab, std::string_view key, lab::Labs other_labs = {});

/// Reads a field that gives a parameter a value, such as `b.rate=0.1`.
Setting read_setting(const lab::Lab& lab, const Field& field, lab::Labs other_labs = {});

/// Applies a link's fields, which may come in any order. The caller deals with `v`, `check` and `preset`.
void apply_fields(Experiment& experiment, std::span<const Field> fields, lab::Labs other_labs = {});

/// A copy of the experiment with link text applied, such as "beta=2&b=off".
Experiment with_link_text(Experiment experiment, std::string_view link_text);

/// The experiment that a preset describes.
Experiment from_preset(const lab::Lab& lab, const lab::Preset& preset);

}  // namespace lateral::experiment
