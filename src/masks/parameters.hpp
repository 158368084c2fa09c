#pragma once

#include "lab/parameter.hpp"

/// The lab's parameters. Their labels and help say what each is.
namespace lateral::masks::parameter {

extern const lab::Parameter rule;
extern const lab::Parameter input;
extern const lab::Parameter units;
extern const lab::Parameter rate;
extern const lab::Parameter beta;
extern const lab::Parameter lateral;
extern const lab::Parameter activity;
extern const lab::Parameter limit;
extern const lab::Parameter rivalry;

extern const lab::Parameter scheme;
extern const lab::Parameter activation;
extern const lab::Parameter lateral_rate;
extern const lab::Parameter inhibition;
extern const lab::Parameter self_inhibition;
extern const lab::Parameter steps;
extern const lab::Parameter anneal;
extern const lab::Parameter spread;

extern const lab::Parameter side;
extern const lab::Parameter width;
extern const lab::Parameter density;
extern const lab::Parameter mean;
extern const lab::Parameter noise;
extern const lab::Parameter data;

extern const lab::Parameter dt;
extern const lab::Parameter tolerance;
extern const lab::Parameter iterations;

extern const lab::Parameter unit;
extern const lab::Parameter time_axis;
extern const lab::Parameter probe;
extern const lab::Parameter probe_at;
extern const lab::Parameter probe_angle;
extern const lab::Parameter drawing;
extern const lab::Parameter played;

}  // namespace lateral::masks::parameter
