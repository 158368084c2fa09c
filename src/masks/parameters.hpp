#pragma once

#include "settings/parameter.hpp"

/// The lab's parameters. Their labels and help say what each is.
namespace lateral::masks::parameter {

extern const Parameter rule;
extern const Parameter input;
extern const Parameter units;
extern const Parameter rate;
extern const Parameter beta;
extern const Parameter lateral;
extern const Parameter activity;
extern const Parameter limit;
extern const Parameter rivalry;

extern const Parameter scheme;
extern const Parameter activation;
extern const Parameter lateral_rate;
extern const Parameter inhibition;
extern const Parameter self_inhibition;
extern const Parameter steps;
extern const Parameter anneal;
extern const Parameter spread;

extern const Parameter side;
extern const Parameter width;
extern const Parameter density;
extern const Parameter mean;
extern const Parameter noise;
extern const Parameter data;

extern const Parameter dt;
extern const Parameter tolerance;
extern const Parameter iterations;

extern const Parameter unit;
extern const Parameter time_axis;
extern const Parameter probe;
extern const Parameter probe_at;
extern const Parameter probe_angle;
extern const Parameter drawing;
extern const Parameter played;

}  // namespace lateral::masks::parameter
