/* Which rules are on. */
#ifndef KN_BASE_RULE_SET_H
#define KN_BASE_RULE_SET_H

#include "base/names.h"
#include "base/rules.h"

#include <stdint.h>

/* A bit for each rule of `check`. */
typedef uint64_t kn_rule_set;
_Static_assert(KN_RULE_OUTPUT_RENAMED < 64, "a kn_rule_set has 64 bits");

/* What one level of settings says. Ignoring wins over enabling. */
typedef struct kn_rule_choice {
    kn_rule_set enable, ignore;
} kn_rule_choice;

static inline bool kn_has_rule(kn_rule_set rules, kn_rule rule)
{
    return rule < KN_RULE_OUTPUT_RENAMED && (rules >> rule & 1);
}

static inline kn_rule_set kn_apply_choice(kn_rule_set rules, kn_rule_choice choice)
{
    return (rules | choice.enable) & ~choice.ignore;
}

/* All that `check` can report, and those of them that are on unless the user says otherwise. */
kn_rule_set kn_all_rules(void);
kn_rule_set kn_default_rules(void);

/* Sets name->best to the nearest name of a rule. True if it is the one wanted. */
bool kn_find_rule(kn_nearest *name, kn_rule *rule);

/* The same, but adds the rule to a set, and also takes "all". */
bool kn_add_named_rules(kn_nearest *name, kn_rule_set *rules);

#endif
