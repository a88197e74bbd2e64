#include "cli/rule_help.h"

#include "base/rule_set.h"
#include "check/explain.h"
#include "cli/console.h"
#include "cli/help.h"

#include <string.h>

enum { LINE_WIDTH = 78 };

static kn_suggestion advice_for(const kn_nearest *name)
{
    return name->best ? kn_suggest(name->best)
                      : (kn_suggestion){"; 'kineo check --list-rules' lists them"};
}

void kn_print_rule_list(void)
{
    for (kn_rule rule = 0; rule < KN_RULE_COUNT; rule++) {
        if (kn_has_rule(kn_all_rules(), rule)) {
            printf("%-22s %-8s %s\n", kn_rule_name(rule), kn_severity_name(kn_rule_severity(rule)),
                   kn_explain(rule).summary);
        }
    }
}

static void print_paragraph(const char *text)
{
    putchar('\n');
    kn_print_wrapped(text, 0, 0, LINE_WIDTH);
}

kn_exit kn_print_explanation(const kn_subcommand *subcommand, const char *name)
{
    kn_nearest nearest = {.wanted = name};
    kn_rule rule = 0;
    if (!kn_find_rule(&nearest, &rule))
        return kn_usage_error(subcommand, "there is no rule '%s'%s", name,
                              advice_for(&nearest).text);
    kn_explanation explanation = kn_explain(rule);
    printf("%s (%s): %s\n", name, kn_severity_name(kn_rule_severity(rule)), explanation.summary);
    print_paragraph(explanation.why);
    print_paragraph(explanation.fix);
    return KN_EXIT_DONE;
}

bool kn_flag_rules(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    char *names = kn_copy_string(text);
    bool known = true;
    for (char *rest = names; rest && known;) {
        kn_nearest name = {.wanted = strsep(&rest, ",")};
        known = kn_add_named_rules(&name, target);
        if (!known && strchr(text, ','))
            kn_text_printf(problem, "has '%s', which ", name.wanted);
        if (!known)
            kn_text_printf(problem, "is not a rule%s", advice_for(&name).text);
    }
    free(names);
    return known;
}
