/* The parser of flags. Long ones cannot be abbreviated, or each new flag would break a script. */
#include "cli/subcommand.h"

#include "base/names.h"
#include "cli/console.h"
#include "cli/help.h"
#include "platform/paths.h"

#include <string.h>

typedef struct {
    bool help;
    bool quiet;
} common_settings;

const kn_flag kn_common_flags[] = {
    {.name = "quiet",
     .heading = "general",
     .letter = 'q',
     .help = "print no warnings, progress or summary",
     .parse = kn_flag_switch,
     .offset = offsetof(common_settings, quiet)},
    {.name = "help",
     .letter = 'h',
     .help = "show this help",
     .parse = kn_flag_switch,
     .offset = offsetof(common_settings, help)},
    {0},
};

const kn_flag kn_json_flags[] = {
    {.name = "json",
     .heading = "output",
     .elsewhere = "format",
     .help = "print JSON, for scripts",
     .parse = kn_flag_switch},
    {0},
};

typedef struct {
    const kn_subcommand *subcommand;
    void *settings;
    common_settings common;
    char **words;
} parser;

typedef struct {
    const kn_flag *flag;
    void *target;
} bound_flag;

/* `spelling` is "--name" or "-x". */
static const kn_flag *find_in_table(const kn_flag *flag, const char *spelling)
{
    for (; flag->name; flag++) {
        if (spelling[1] == '-' ? strcmp(flag->name, spelling + 2) == 0
                               : flag->letter == spelling[1] && !spelling[2])
            return flag;
    }
    return NULL;
}

static const kn_flag_group *group_with(const kn_subcommand *subcommand, const char *spelling)
{
    const kn_flag_group *group = subcommand->groups;
    while (group->flags && !find_in_table(group->flags, spelling))
        group++;
    return group->flags ? group : NULL;
}

static bound_flag find_flag(parser *parse, const char *spelling)
{
    const kn_flag_group *group = group_with(parse->subcommand, spelling);
    const kn_flag *flag = find_in_table(group ? group->flags : kn_common_flags, spelling);
    char *base = group ? (char *)parse->settings + group->offset : (char *)&parse->common;
    return (bound_flag){flag, flag ? base + flag->offset : NULL};
}

typedef struct {
    kn_nearest nearest;
    const char *abbreviated, *renamed;
} guesses;

static void offer_flags(const kn_flag *flag, guesses *found)
{
    const char *wanted = found->nearest.wanted;
    for (; flag->name; flag++) {
        kn_nearest_offer(&found->nearest, flag->name);
        if (!found->abbreviated && kn_starts_with(flag->name, wanted))
            found->abbreviated = flag->name;
        if (flag->elsewhere && strcmp(flag->elsewhere, wanted) == 0)
            found->renamed = flag->name;
    }
}

/* Appends "a, b and c", and returns how many there are. */
static size_t list_commands_with(const char *spelling, kn_text *list)
{
    kn_strings names = {0};
    for (const kn_subcommand *const *other = kn_subcommands; *other; other++) {
        if (group_with(*other, spelling))
            KN_PUSH(&names, (*other)->name);
    }
    size_t count = names.count;
    for (size_t i = 0; i < count; i++)
        kn_text_printf(list, "%s%s", !i ? "" : i + 1 < count ? ", " : " and ", names.items[i]);
    KN_VECTOR_FREE(&names);
    return count;
}

static void report_unknown(const kn_subcommand *subcommand, const char *spelling)
{
    guesses found = {.nearest.wanted = spelling + strspn(spelling, "-")};
    for (const kn_flag_group *group = subcommand->groups; group->flags; group++)
        offer_flags(group->flags, &found);
    offer_flags(kn_common_flags, &found);
    const char *likely = found.nearest.best ? found.nearest.best : found.abbreviated;

    kn_text others = {0};
    kn_text hint = {0};
    size_t count = list_commands_with(spelling, &others);
    /* A word such as -oout is a letter with its value, unless it is nearly a long flag. */
    char letter[] = {'-', spelling[1], '\0'};
    if (!count && !likely && (count = list_commands_with(letter, &others)))
        spelling = letter;
    if (count && !found.renamed)
        kn_text_printf(&hint, "; %s %s it", others.bytes, count > 1 ? "have" : "has");
    else if (found.renamed || likely)
        kn_text_printf(&hint, "; did you mean '--%s'?", found.renamed ? found.renamed : likely);
    kn_usage_error(subcommand, "%s has no flag '%s'%s", subcommand->name, spelling,
                   kn_text_string(&hint));
    kn_text_free(&others);
    kn_text_free(&hint);
}

static bool takes_path(const kn_flag *flag)
{
    const char *name = flag->value_name;
    return name && (strstr(name, "FILE") || strstr(name, "DIR") || strstr(name, "OUT"));
}

static void add_operand(void *operands, const char *path)
{
    KN_PUSH((kn_strings *)operands, path);
}

static bool apply_flag(parser *parse, bound_flag bound, const char *spelling, const char *attached)
{
    const kn_flag *flag = bound.flag;
    if (!flag->value_name && attached) {
        kn_usage_error(parse->subcommand, "%s takes no value", spelling);
        return false;
    }
    if (flag->value_name && !attached && !*parse->words) {
        kn_usage_error(parse->subcommand, "%s needs a value: %s %s", spelling, spelling,
                       flag->value_name);
        return false;
    }
    const char *value = flag->value_name && !attached ? *parse->words++ : attached;
    if (takes_path(flag))
        kn_accept_path((char *)value);
    kn_text problem = {0};
    bool parsed = flag->parse(flag, value, bound.target, &problem);
    if (!parsed)
        kn_usage_error(parse->subcommand, "%s '%s' %s", spelling, value ? value : "",
                       kn_text_string(&problem));
    kn_text_free(&problem);
    return parsed;
}

static bool parse_long_flag(parser *parse, const char *word)
{
    const char *equals = strchr(word, '=');
    kn_text spelling = {0};
    kn_text_append(&spelling, word, equals ? (size_t)(equals - word) : strlen(word));
    bound_flag bound = find_flag(parse, spelling.bytes);
    if (!bound.flag)
        report_unknown(parse->subcommand, spelling.bytes);
    bool parsed =
        bound.flag && apply_flag(parse, bound, spelling.bytes, equals ? equals + 1 : NULL);
    kn_text_free(&spelling);
    return parsed;
}

/* As in -q, -j4 and -qo DIR. */
static bool parse_letters(parser *parse, const char *word)
{
    for (const char *letter = word + 1; *letter; letter++) {
        char spelling[] = {'-', *letter, '\0'};
        bound_flag bound = *letter == '-' ? (bound_flag){0} : find_flag(parse, spelling);
        if (!bound.flag) {
            report_unknown(parse->subcommand, letter == word + 1 ? word : spelling);
            return false;
        }
        if (bound.flag->value_name)
            return apply_flag(parse, bound, spelling, letter[1] ? letter + 1 : NULL);
        if (!apply_flag(parse, bound, spelling, NULL))
            return false;
    }
    return true;
}

bool kn_parse_command_line(const kn_subcommand *subcommand, char **words, void *settings,
                           kn_strings *operands, kn_exit *status)
{
    parser parse = {.subcommand = subcommand, .settings = settings, .words = words};
    bool flags_ended = false;
    *status = KN_EXIT_USAGE;
    while (*parse.words && !parse.common.help) {
        char *word = *parse.words++;
        if (flags_ended || word[0] != '-' || !word[1])
            kn_expand_word(word, add_operand, operands);
        else if (strcmp(word, "--") == 0)
            flags_ended = true;
        else if (!(word[1] == '-' ? parse_long_flag : parse_letters)(&parse, word))
            return false;
    }
    *status = KN_EXIT_DONE;
    kn_set_quiet(parse.common.quiet);
    if (parse.common.help)
        kn_print_subcommand_help(subcommand);
    return !parse.common.help;
}

void kn_free_settings(const kn_subcommand *subcommand, void *settings)
{
    for (const kn_flag_group *group = subcommand->groups; group->flags; group++) {
        for (const kn_flag *flag = group->flags; flag->name; flag++) {
            void *target = (char *)settings + group->offset + flag->offset;
            if (flag->parse == kn_flag_list)
                KN_VECTOR_FREE((kn_strings *)target);
        }
    }
}
