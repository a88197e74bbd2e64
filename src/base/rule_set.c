#include "base/rule_set.h"

#include <string.h>

static kn_rule_set rules_from(kn_severity least)
{
    kn_rule_set rules = 0;
    for (kn_rule rule = 0; rule < KN_RULE_OUTPUT_RENAMED; rule++) {
        if (kn_rule_severity(rule) >= least)
            rules |= (kn_rule_set)1 << rule;
    }
    return rules;
}

kn_rule_set kn_all_rules(void)
{
    return rules_from(KN_NOTE);
}

kn_rule_set kn_default_rules(void)
{
    return rules_from(KN_WARNING);
}

bool kn_find_rule(kn_nearest *name, kn_rule *rule)
{
    kn_rule_set all = kn_all_rules();
    for (*rule = 0; *rule < KN_RULE_COUNT; ++*rule) {
        if (!kn_has_rule(all, *rule))
            continue;
        kn_nearest_offer(name, kn_rule_name(*rule));
        if (strcmp(name->wanted, kn_rule_name(*rule)) == 0)
            return true;
    }
    return false;
}

bool kn_add_named_rules(kn_nearest *name, kn_rule_set *rules)
{
    kn_rule rule = 0;
    if (strcmp(name->wanted, "all") == 0)
        *rules |= kn_all_rules();
    else if (kn_find_rule(name, &rule))
        *rules |= (kn_rule_set)1 << rule;
    else
        return false;
    return true;
}
