#include "output/depfile.h"

#include "base/path.h"
#include "base/text.h"
#include "platform/file_writer.h"

#include <string.h>

/* It never exists, so whatever depends on it is always made again. */
static const char always[] = ".kineo-always-rebuild";

/* No escape for these means the same to Make and to Ninja. Left as they are, they would start a
 * recipe, an assignment, a wildcard, an archive's member or a special target such as .IGNORE. */
static bool can_be_named(const char *path)
{
    for (const char *at = path; *at; at++) {
        if ((unsigned char)*at < ' ' || strchr("\\;=|*?\x7f", *at))
            return false;
    }
    while (path[0] == '.' && path[1] == '/')
        path += 1 + strspn(path + 1, "/");
    size_t length = strlen(path);
    bool special = path[0] == '.' && path[1] >= 'A' && path[1] <= 'Z' && !strchr(path, '/');
    return !special && *path != '~' && !(length && strchr(")&: ", path[length - 1]));
}

/* To Make it is a wildcard, and Ninja would keep the backslash that tells Make otherwise. */
static bool has_brackets(const char *path)
{
    const char *opening = strchr(path, '[');
    return opening && strchr(opening, ']');
}

/* Ninja ends a path at these, and then misses the pieces. Make reads them well. */
static void warn_for_ninja(const char *path, kn_messages *messages)
{
    const char *split = strpbrk(path, "<>^`'\"&");
    if (split) {
        kn_say(
            messages, KN_REMARK,
            "Ninja%s cannot read the %c of '%s' in a depfile, so it will always rebuild; rename it",
            strchr("'\"&", *split) ? " 1.11" : "", *split, path);
    }
}

static void add_name(kn_text *text, const char *path)
{
    for (const char *at = *path ? path : "."; *at; at++) {
        if (strchr(" #:$", *at))
            kn_text_add_char(text, *at == '$' ? '$' : '\\');
        kn_text_add_char(text, *at);
    }
}

/* Make takes `out/` and `out` for two things. */
static const char *without_last_slash(kn_arena *arena, const char *path)
{
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    return kn_arena_substring(arena, path, length);
}

static const char *target_of(kn_arena *arena, const char *depfile, const char *target)
{
    return target ? without_last_slash(arena, target) : kn_path_without_suffix(arena, depfile);
}

bool kn_check_depfile(const char *depfile, const char *target, const kn_job_plan *plan,
                      kn_messages *messages)
{
    if (kn_job_plan_reads(plan, depfile))
        return kn_say(messages, KN_REFUSAL,
                      "writing '%s' would overwrite an input; give --depfile another file",
                      depfile);
    target = target_of(&messages->arena, depfile, target);
    return (can_be_named(target) && !strchr(target, '%')) ||
           kn_say(messages, KN_REFUSAL,
                  "Make and Ninja cannot both read '%s' in a depfile; choose a plainer name",
                  target);
}

static const char *name_for(const char *path, kn_messages *messages)
{
    if (can_be_named(path) && !has_brackets(path)) {
        warn_for_ninja(path, messages);
        return path;
    }
    kn_say(messages, KN_REMARK,
           "Make and Ninja cannot both read '%s' in a depfile, so they will always rebuild; "
           "rename it",
           path);
    return always;
}

/* Each input also gets an empty rule, so that Make goes on when it has been deleted. */
static void add_rules(const char *target, const kn_strings *sorted, kn_text *text,
                      kn_messages *messages)
{
    kn_text empty_rules = {0};
    warn_for_ninja(target, messages);
    add_name(text, target);
    kn_text_add_char(text, ':');
    for (size_t i = 0; i < sorted->count; i++) {
        const char *path = sorted->items[i];
        if ((i && strcmp(path, sorted->items[i - 1]) == 0) || strcmp(path, target) == 0)
            continue;
        const char *name = name_for(path, messages);
        kn_text_add(text, " \\\n  ");
        add_name(text, name);
        /* With a `%` it would be a pattern rule. */
        if (!strchr(name, '%')) {
            add_name(&empty_rules, name);
            kn_text_add(&empty_rules, ":\n");
        }
    }
    kn_text_printf(text, "\n%s", kn_text_string(&empty_rules));
    kn_text_free(&empty_rules);
}

static void write_rules(const char *depfile, const char *target, const kn_strings *inputs,
                        bool finished, kn_messages *messages)
{
    kn_arena arena = {0};
    kn_strings sorted = {0};
    kn_text text = {0};
    for (size_t i = 0; i < inputs->count; i++)
        KN_PUSH(&sorted, without_last_slash(&arena, inputs->items[i]));
    if (!finished)
        KN_PUSH(&sorted, always);
    KN_SORT(&sorted, kn_compare_strings);
    add_rules(target_of(&arena, depfile, target), &sorted, &text, messages);
    int error = kn_file_write(depfile, text.bytes, text.length);
    if (error)
        kn_say(messages, KN_REFUSAL, "cannot write '%s': %s", depfile, kn_error_text(error));
    kn_text_free(&text);
    KN_VECTOR_FREE(&sorted);
    kn_arena_free(&arena);
}

void kn_write_depfile(const char *depfile, const char *target, const kn_job_plan *plan,
                      kn_messages *messages)
{
    write_rules(depfile, target, &plan->read_paths, true, messages);
}

void kn_write_unfinished_depfile(const char *depfile, const char *target, const kn_job_plan *plan,
                                 kn_messages *messages)
{
    write_rules(depfile, target, &plan->read_paths, false, messages);
}

bool kn_begin_depfile(const char *depfile, const char *target, const kn_job_plan *plan,
                      kn_messages *messages)
{
    if (!kn_check_depfile(depfile, target, plan, messages))
        return false;
    /* A pipe or a device takes the rule only once. */
    if (kn_file_status_of(depfile).kind != KN_SPECIAL_FILE)
        write_rules(depfile, target, &(kn_strings){0}, false, messages);
    return !kn_is_refused(messages);
}
