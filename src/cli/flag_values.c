/* The common kinds of value that a flag takes. */
#include "cli/subcommand.h"

#include "base/names.h"
#include "base/number.h"

#include <math.h>
#include <string.h>

bool kn_flag_switch(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag, (void)text, (void)problem;
    *(bool *)target = true;
    return true;
}

bool kn_flag_text(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    *(const char **)target = text;
    if (!*text)
        kn_text_add(problem, "is empty");
    return *text != '\0';
}

bool kn_flag_list(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag, (void)problem;
    KN_PUSH((kn_strings *)target, text);
    return true;
}

static bool parse_in_range(const kn_flag *flag, const char *text, bool whole, double *number,
                           kn_text *problem)
{
    if (kn_parse_number(text, number) && *number >= flag->least && *number <= flag->most &&
        (!whole || *number == floor(*number)))
        return true;
    kn_text_printf(problem, "must be a %snumber from %.10g to %.10g", whole ? "whole " : "",
                   flag->least, flag->most);
    return false;
}

bool kn_flag_number(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    return parse_in_range(flag, text, false, target, problem);
}

bool kn_flag_whole(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    return parse_in_range(flag, text, true, target, problem);
}

bool kn_flag_integer(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    double number = 0;
    if (!parse_in_range(flag, text, true, &number, problem))
        return false;
    *(int *)target = (int)number;
    return true;
}

bool kn_flag_choice(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    kn_nearest nearest = {.wanted = text};
    for (int i = 0; flag->choices[i]; i++) {
        if (strcmp(flag->choices[i], text) == 0) {
            *(int *)target = i + (int)flag->least;
            return true;
        }
        kn_nearest_offer(&nearest, flag->choices[i]);
        const char *joint = flag->choices[i + 1] ? ", " : " or ";
        kn_text_printf(problem, "%s%s", i ? joint : "must be ", flag->choices[i]);
    }
    kn_text_add(problem, kn_suggest(nearest.best).text);
    return false;
}
