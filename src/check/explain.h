/* What each rule means. --explain, --list-rules, SARIF and kineo-check(7) all come from here. */
#ifndef KN_CHECK_EXPLAIN_H
#define KN_CHECK_EXPLAIN_H

#include "base/rules.h"

typedef struct kn_explanation {
    const char *summary; /* a phrase that fits a line of --list-rules */
    const char *why;     /* when it fires, and the harm */
    const char *fix;
} kn_explanation;

/* For any rule in kn_all_rules. */
kn_explanation kn_explain(kn_rule rule);

#endif
