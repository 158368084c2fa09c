// What the viewer chooses to look at. None of these affects a run.

#include "experts/parameters.hpp"

namespace lateral::experts::parameter {

const Parameter expert{
    .key = "expert",
    .label = "Expert",
    .help = "The expert to look inside, counted along θ. A number past the end means the last.",
    .domain = IntegerRange{.low = 1, .high = most_experts, .logarithmic = true},
    .default_value = 14.0,
    .timing = Timing::view,
    .visibility = Visibility::hidden,
};

const Parameter against{
    .key = "against",
    .label = "Against",
    .help = "Gradient evaluations are the fair measure when methods do unlike work in an epoch.",
    .domain = Choice{{{"epochs", "Epochs"}, {"gradients", "Gradient evaluations"}}},
    .default_value = "epochs",
    .timing = Timing::view,
    .visibility = Visibility::hidden,
};

}  // namespace lateral::experts::parameter
