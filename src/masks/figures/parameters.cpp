// The parameters that choose what the figures show. None of them affects a run.

#include "masks/parameters.hpp"

#include "masks/figures/points.hpp"
#include "masks/limits.hpp"

namespace lateral::masks::parameter {

namespace {

void check_points(std::string_view numbers) {
  read_points(numbers);
}

}  // namespace

const Parameter unit{
    .key = "unit",
    .label = "Unit",
    .symbol = "m",
    .help = "The unit that is looked at. Click a mask to choose it.",
    .domain = IntegerRange{.low = 1, .high = max_units},
    .default_value = 1.0,
    .timing = Timing::view,
    .visibility = Visibility::hidden,
};

const ChoiceParameter<TimeAxis> time_axis{
    {
        .key = "time-axis",
        .label = "Step axis",
        .help = "A logarithmic axis gives room to the first steps, where most is learned.",
        .timing = Timing::view,
    },
    {{TimeAxis::logarithmic, "log", "Logarithmic"}, {TimeAxis::linear, "linear", "Linear"}},
    TimeAxis::logarithmic,
};

const ChoiceParameter<ProbeShape> probe{
    {
        .key = "probe",
        .label = "Probe",
        .help = "What a drag over the probe's input does: move a spot, move a line, or draw.",
        .timing = Timing::view,
    },
    {{ProbeShape::spot, "spot", "Spot"}, {ProbeShape::line, "line", "Line"}, {ProbeShape::drawing, "drawing", "Draw"}},
    ProbeShape::spot,
};

const Parameter probe_at{
    .key = "probe-at",
    .label = "Probe's place",
    .help = "The column and row of the spot or line, such as 4.5_7.",
    .domain = TextFormat{.max_bytes = 100, .check = check_points},
    .default_value = "",
    .timing = Timing::view,
    .visibility = Visibility::hidden,
};

const Parameter probe_angle{
    .key = "probe-angle",
    .label = "Angle",
    .help = "The angle of the probe's line in degrees, anticlockwise from level.",
    .domain = IntegerRange{.low = 0, .high = 180},
    .default_value = 45.0,
    .timing = Timing::view,
    .applies_when = {when(probe, {ProbeShape::line})},
};

const Parameter drawing{
    .key = "drawing",
    .label = "Drawing",
    .help = "The stroke that is drawn on the probe's input, as columns and rows: 2_3_8.5_9.",
    .domain = TextFormat{.max_bytes = 20'000, .check = check_points},
    .default_value = "",
    .timing = Timing::view,
    .visibility = Visibility::hidden,
};

const Parameter played{
    .key = "played",
    .label = "Settling played, %",
    .help = "How much of the settling is shown. Drag it to watch the lateral weights reshape the answers to the probe.",
    .domain = IntegerRange{.low = 0, .high = 100},
    .default_value = 100.0,
    .timing = Timing::view,
};

}  // namespace lateral::masks::parameter
