#include "masks/claims.hpp"

namespace lateral::masks {

// A claim is tested on the paper's own settings first, and then wherever else it has a fair chance. Masks "differ" when
// their cosine is below 0.9, and "most" is more than half.
std::vector<lab::Claim> claims() {
  using enum lab::Test::Side;
  using enum lab::Test::Statistic;
  constexpr std::string_view paper = "preset=masks-fig4";
  return {
{.key = "masks-structured", .statement = "The masks are structured, and less ordered than those of PCA.", .source = "§3", .tests = {{.question = "Do the masks span the principal subspace?", .link = paper, .metric = "overlap", .side = above, .threshold = 0.9},
{.question = "Are they less like single components than Sanger's masks are?", .link = "preset=masks-fig4&b.rule=sanger", .metric = "order", .statistic = difference, .control = "b.order", .side = below, .threshold = 0},}},
{.key = "masks-oriented", .statement = "The masks become orientation selective.", .source = "Abstract, §1", .tests = {{.question = "With the paper's settings, are they clearly more oriented than random mixtures of components?", .link = paper, .metric = "orientation", .statistic = difference, .control = "chance_orientation", .side = above, .threshold = 0.1},
{.question = "Are they in scheme 2 at a high gain?", .link = "preset=masks-stripes", .metric = "orientation", .statistic = difference, .control = "chance_orientation", .side = above, .threshold = 0.1},
{.question = "Are they on photographs, with fixed inhibition?", .link = "preset=masks-photos&b=off", .metric = "orientation", .statistic = difference, .control = "chance_orientation", .side = above, .threshold = 0.1},}},
{.key = "masks-inhibitory", .statement = "The lateral weights become mostly inhibitory.", .source = "§2", .tests = {{.question = "With the paper's settings, are clearly more than half negative?", .link = paper, .metric = "inhibitory", .side = above, .threshold = 0.6},
{.question = "Are they with logistic units in scheme 2?", .link = "preset=masks-inhibition", .metric = "inhibitory", .side = above, .threshold = 0.6},}},
{.key = "masks-decorrelate", .statement = "Learning decorrelates the outputs.", .source = "§2", .tests = {{.question = "Is the correlation under half of the untrained network's?", .link = "preset=masks-fig4&b.rate=0&b.lateral-rate=0", .metric = "correlation", .statistic = ratio, .control = "b.correlation", .side = below, .threshold = 0.5},
{.question = "Is it lower than without lateral weights?", .link = "preset=masks-fig4&b.lateral=off", .metric = "correlation", .statistic = ratio, .control = "b.correlation", .side = below, .threshold = 1},}},
{.key = "masks-saturated", .statement = "The equilibria lie where the sigmoid saturates.", .source = "§2", .tests = {{.question = "Are most outputs saturated at β = 1?", .link = paper, .metric = "saturated", .side = above, .threshold = 0.5},
{.question = "Are they at β = 3, the paper's highest gain?", .link = "preset=masks-fig2", .metric = "saturated", .side = above, .threshold = 0.5},}},
{.key = "masks-simplified", .statement = "The simplified rule can stand in for the exact gradient.", .source = "§2, eq. 8 and 9", .tests = {{.question = "Do the two point the same way at β = 1?", .link = paper, .metric = "gradient_cosine", .side = above, .threshold = 0.95},
{.question = "Do they at β = 3?", .link = "preset=masks-fig2", .metric = "gradient_cosine", .side = above, .threshold = 0.95},}},
{.key = "masks-symmetry", .statement = "The nonlinearity breaks the symmetry of linear learning.", .source = "§2", .tests = {{.question = "In scheme 1 at β = 3, do the masks differ from those of the same network made linear?", .link = "preset=masks-fig4&beta=3&b.lateral=off", .metric = "b.likeness", .side = below, .threshold = 0.9},
{.question = "Do they in scheme 2?", .link = "preset=masks-fig4&beta=3&scheme=2&b.scheme=1&b.lateral=off", .metric = "b.likeness", .side = below, .threshold = 0.9},}},
{.key = "masks-schemes", .statement = "Scheme 2 behaves quite differently from scheme 1.", .source = "§2, eq. 12 and 13", .tests = {{.question = "Do their masks differ at β = 1?", .link = "preset=masks-fig4&b.scheme=2", .metric = "b.likeness", .side = below, .threshold = 0.9},
{.question = "Do they at β = 3?", .link = "preset=masks-fig4&beta=3&b.scheme=2", .metric = "b.likeness", .side = below, .threshold = 0.9},}},
{.key = "masks-centred", .statement = "One unit learns a symmetric response, strong in the centre.", .source = "§3", .tests = {{.question = "With the mean kept, is most of its weight in the middle quarter?", .link = "preset=masks-single", .metric = "centring", .side = above, .threshold = 0.5},
{.question = "Does it look the same when turned by a right angle?", .link = "preset=masks-single", .metric = "symmetry", .side = above, .threshold = 0.9},
{.question = "Does it with the mean removed, as in the paper's runs?", .link = "preset=masks-single&mean=removed", .metric = "symmetry", .side = above, .threshold = 0.9},}},
{.key = "masks-share", .statement = "Several units share the input space, in distinct regions.", .source = "§3", .tests = {{.question = "With the paper's settings, do most units win somewhere?", .link = paper, .metric = "sharing", .side = above, .threshold = 0.5},
{.question = "Does most of each mask lie in one 5×5 region?", .link = paper, .metric = "localisation", .side = above, .threshold = 0.5},
{.question = "Does it with ReLU units in scheme 2?", .link = "preset=masks-tiling", .metric = "localisation", .side = above, .threshold = 0.5},}},
{.key = "masks-adapt", .statement = "The units adapt to a changing environment.", .source = "§4", .tests = {{.question = "After the input changes, does the error come within 25% of the new PCA floor?", .link = "preset=masks-changing", .metric = "error_ratio", .side = below, .threshold = 1.25},
{.question = "Is it clearly lower than if learning stops at the change?", .link = "preset=masks-changing&b.at20000.rate=0&b.at20000.lateral-rate=0", .metric = "error", .statistic = ratio, .control = "b.error", .side = below, .threshold = 0.9},}},
{.key = "masks-independent", .statement = "The units become detectors of independent features.", .source = "§4", .tests = {{.question = "With tanh units in scheme 1, are most of Földiák's bars found?", .link = "preset=masks-bars&scheme=1&activation=tanh&lateral=learned&lateral-rate=0.002&rate=0.005", .metric = "bars", .side = above, .threshold = 0.5},
{.question = "Are they with ReLU units in scheme 2?", .link = "preset=masks-bars", .metric = "bars", .side = above, .threshold = 0.5},}},
{.key = "masks-no-limit", .statement = "Unlike White's rule, it needs no limit on the weights.", .source = "Abstract", .tests = {{.question = "At a constant rate, does every weight stay below 1?", .link = "preset=masks-fig4&anneal=off", .metric = "largest_weight", .side = below, .threshold = 1},
{.question = "Do the competitive rule's weights grow as far as its limit lets them?", .link = "preset=masks-competitive&limit=0.4&b.limit=0.2&c=off", .metric = "largest_weight", .statistic = ratio, .control = "b.largest_weight", .side = above, .threshold = 1.5},}},};
}

}  // namespace lateral::masks
