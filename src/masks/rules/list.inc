// Every learning rule, in the order of the menu. Each line names the RuleKind that a file in this folder defines.
LATERAL_RULE(paper_rule)
LATERAL_RULE(exact_rule)
LATERAL_RULE(printed_rule)
LATERAL_RULE(oja_rule)
LATERAL_RULE(sanger_rule)
LATERAL_RULE(foldiak_rule)
LATERAL_RULE(competitive_rule)
