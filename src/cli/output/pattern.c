#include "cli/output/pattern.h"

#include "base/names.h"
#include "base/number.h"

#include <string.h>

typedef enum { FILE_PART, ANIMATION_PART, FRAME_PART, INDEX_PART, NO_PART } part;

enum { DEFAULT_DIGITS = 4, MOST_DIGITS = 20 };

static const char *const placeholders[] = {"{file}", "{animation}", "{frame}", "{index}"};

/* The placeholder at `at`, with its length and, for {index:04}, its digits. */
static part placeholder_at(const char *at, size_t *length, int *digits)
{
    static const char padded[] = "{index:0";
    *digits = 0;
    for (part which = 0; which < NO_PART; which++) {
        *length = strlen(placeholders[which]);
        if (kn_starts_with(at, placeholders[which]))
            return which;
    }
    if (!kn_starts_with(at, padded))
        return NO_PART;
    for (*length = strlen(padded); kn_is_digit(at[*length]) && *digits <= MOST_DIGITS; ++*length)
        *digits = *digits * 10 + at[*length] - '0';
    return at[(*length)++] == '}' && *digits <= MOST_DIGITS ? INDEX_PART : NO_PART;
}

bool kn_pattern_is_sound(const char *out, kn_text *problem)
{
    size_t length = 0;
    int digits = 0;
    const char *brace = strchr(out, '{');
    while (brace && placeholder_at(brace, &length, &digits) != NO_PART)
        brace = strchr(brace + 1, '{');
    if (!brace)
        return true;

    kn_text word = {0};
    length = strcspn(brace, "}");
    kn_text_append(&word, brace, length + (brace[length] == '}'));
    kn_nearest nearest = {.wanted = word.bytes};
    for (size_t i = 0; i < KN_COUNT(placeholders); i++)
        kn_nearest_offer(&nearest, placeholders[i]);
    kn_text_printf(problem,
                   "'%s' is none of {file}, {animation}, {frame}, {index} and {index:04}%s",
                   word.bytes, kn_suggest(nearest.best).text);
    kn_text_free(&word);
    return false;
}

bool kn_pattern_names_frames(const char *out)
{
    return strstr(out, placeholders[FRAME_PART]) != NULL;
}

static void add_placeholder(part which, int digits, const kn_path_parts *parts, kn_text *path)
{
    if (which == FILE_PART)
        kn_text_add(path, parts->file);
    else if (which == ANIMATION_PART)
        kn_text_add(path, parts->animation ? parts->animation : parts->file);
    else if (which == FRAME_PART && parts->frame)
        kn_text_add(path, parts->frame);
    else
        kn_text_printf(path, "%0*zu", which == FRAME_PART ? DEFAULT_DIGITS : digits, parts->index);
}

static void add_folder(const char *name, kn_text *path)
{
    kn_text_add(path, name);
    kn_text_add_char(path, '/');
}

/* What follows a folder: the usual levels, but for those that the pattern has placed itself. */
static void add_usual_levels(const bool *placed, const kn_path_parts *parts, kn_text *path)
{
    if (path->bytes[path->length - 1] != '/')
        kn_text_add_char(path, '/');
    if (parts->several_jobs && !placed[FILE_PART])
        add_folder(parts->file, path);
    if (parts->animation && !placed[ANIMATION_PART])
        add_folder(parts->animation, path);
    kn_text_printf(path, "%0*zu.png", DEFAULT_DIGITS, parts->index);
}

void kn_pattern_expand(const char *out, const kn_path_parts *parts, kn_text *path)
{
    bool placed[NO_PART + 1] = {false};
    for (const char *at = out; *at;) {
        size_t length = 0;
        int digits = 0;
        part which = *at == '{' ? placeholder_at(at, &length, &digits) : NO_PART;
        placed[which] = true;
        if (which == NO_PART)
            kn_text_add_char(path, *at);
        else
            add_placeholder(which, digits, parts, path);
        at += which == NO_PART ? 1 : length;
    }
    if (kn_ends_with_any_case(out, ".png"))
        return;
    if (placed[INDEX_PART] || placed[FRAME_PART])
        kn_text_add(path, ".png");
    else
        add_usual_levels(placed, parts, path);
}
