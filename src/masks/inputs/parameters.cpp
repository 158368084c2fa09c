// The parameters that shape the input samples.

#include "masks/parameters.hpp"

#include "masks/inputs/user_picture.hpp"
#include "masks/limits.hpp"

namespace lateral::masks::parameter {

const Parameter side{
    .key = "side",
    .label = "Side",
    .help = "The input is a square of this many pixels each way.",
    .domain = IntegerRange{.low = min_side, .high = max_side},
    .default_value = 16.0,
};

const Parameter width{
    .key = "width",
    .label = "Width",
    .help = "How wide a spot, a line or the slope of an edge is, in pixels.",
    .domain = RealRange{.low = 0.5, .high = 6, .logarithmic = true},
    .default_value = 1.0,
    .timing = Timing::any_time,
    .applies_when = {when(input, {&spots_input, &lines_input, &edges_input})},
};

const Parameter density{
    .key = "density",
    .label = "Bar density",
    .help = "The chance that any one bar is lit.",
    .domain = RealRange{.low = 0.01, .high = 0.5, .logarithmic = true},
    .default_value = 0.125,
    .timing = Timing::any_time,
    .applies_when = {when(input, {&bars_input})},
};

const ChoiceParameter<InputMean> mean{
    {
        .key = "mean",
        .label = "Mean input",
        .help = "Whether the mean of 1,000 inputs is taken from each, as the paper does.",
        .timing = Timing::any_time,
    },
    {{InputMean::removed, "removed", "Removed"}, {InputMean::kept, "kept", "Kept"}},
    InputMean::removed,
};

const Parameter noise{
    .key = "noise",
    .label = "Noise",
    .help = "The standard deviation of the Gaussian noise that is added to each pixel.",
    .domain = RealRange{.low = 0, .high = 1, .logarithmic = true},
    .default_value = 0.0,
    .timing = Timing::any_time,
};

const Parameter data{
    .key = "data",
    .label = "Your picture",
    .help = "The grey pixels of your own picture, compressed. Attaching a PNG or JPEG file sets this.",
    // user_picture() throws if the text holds no usable picture.
    .domain = TextFormat{.max_bytes = 1 << 20, .check = [](std::string_view packed) { user_picture(packed); }},
    .default_value = "",
    .timing = Timing::any_time,
    .visibility = Visibility::hidden,
    .applies_when = {when(input, {&picture_input})},
};

}  // namespace lateral::masks::parameter
