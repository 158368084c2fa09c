// The parameters that choose what the figures show. None of them affects a run.

#include "experts/parameters.hpp"

namespace lateral::experts::parameter {

const Parameter expert{
    .key = "expert",
    .label = "Expert",
    .help = "The expert to look inside, counted along θ. A number past the end means the last.",
    .domain = IntegerRange{.low = 1, .high = max_experts, .logarithmic = true},
    .default_value = 14.0,
    .timing = Timing::view,
    .visibility = Visibility::hidden,
};

const ChoiceParameter<CurveAxis> against{
    {.key = "against",
     .label = "Against",
     .help = "Gradient evaluations are the fair measure when methods do unlike work in an epoch.",
     .timing = Timing::view,
     .visibility = Visibility::hidden},
    {{CurveAxis::epochs, "epochs", "Epochs"}, {CurveAxis::gradient_evaluations, "gradients", "Gradient evaluations"}},
    CurveAxis::epochs,
};

}  // namespace lateral::experts::parameter
