#pragma once

#include "masks/network.hpp"
#include "settings/choice.hpp"

namespace lateral::masks {

struct InputKind;
struct RuleKind;

enum class InputMean { removed, kept };
enum class TimeAxis { logarithmic, linear };
enum class ProbeShape { spot, line, drawing };

}  // namespace lateral::masks

/// The lab's parameters, except those that belong to a single rule. Each definition has a label and a line of help.
namespace lateral::masks::parameter {

extern const ChoiceParameter<const RuleKind*> rule;
extern const ChoiceParameter<const InputKind*> input;
extern const Parameter units;
extern const Parameter rate;
extern const Parameter beta;
extern const ChoiceParameter<LateralMode> lateral;

extern const ChoiceParameter<Scheme> scheme;
extern const ChoiceParameter<Activation> activation;
extern const Parameter lateral_rate;
extern const Parameter inhibition;
extern const Parameter self_inhibition;
extern const Parameter steps;
extern const SwitchParameter anneal;
extern const Parameter spread;

extern const Parameter side;
extern const Parameter width;
extern const Parameter density;
extern const ChoiceParameter<InputMean> mean;
extern const Parameter noise;
extern const Parameter data;

extern const Parameter dt;
extern const Parameter tolerance;
extern const Parameter iterations;

extern const Parameter unit;
extern const ChoiceParameter<TimeAxis> time_axis;
extern const ChoiceParameter<ProbeShape> probe;
extern const Parameter probe_at;
extern const Parameter probe_angle;
extern const Parameter drawing;
extern const Parameter played;

}  // namespace lateral::masks::parameter
