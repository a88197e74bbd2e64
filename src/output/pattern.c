#include "output/pattern.h"

#include "base/names.h"
#include "base/number.h"
#include "output/animated_format.h"

#include <string.h>

enum { DEFAULT_DIGITS = 4, MOST_DIGITS = 20 };

static const char *const placeholders[] = {"{file}", "{animation}", "{frame}", "{index}"};

/* The placeholder at `at`, with its length and, for {index:04}, its digits. */
static kn_path_part placeholder_at(const char *at, size_t *length, int *digits)
{
    static const char padded[] = "{index:0";
    *digits = 0;
    for (kn_path_part which = 0; which < KN_NO_PART; which++) {
        *length = strlen(placeholders[which]);
        if (kn_starts_with(at, placeholders[which]))
            return which;
    }
    if (!kn_starts_with(at, padded))
        return KN_NO_PART;
    for (*length = strlen(padded); kn_is_digit(at[*length]) && *digits <= MOST_DIGITS; ++*length)
        *digits = *digits * 10 + at[*length] - '0';
    return at[(*length)++] == '}' && *digits <= MOST_DIGITS ? KN_INDEX_PART : KN_NO_PART;
}

bool kn_pattern_is_sound(const char *out, kn_text *problem)
{
    size_t length = 0;
    int digits = 0;
    const char *brace = strchr(out, '{');
    while (brace && placeholder_at(brace, &length, &digits) != KN_NO_PART)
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

bool kn_pattern_has(const char *out, kn_path_part wanted)
{
    size_t length = 0;
    int digits = 0;
    const char *brace = strchr(out, '{');
    while (brace && placeholder_at(brace, &length, &digits) != wanted)
        brace = strchr(brace + 1, '{');
    return brace != NULL;
}

bool kn_pattern_is_folder(const char *out)
{
    return !kn_ends_with_any_case(out, ".png") && !kn_animated_format_for(out) &&
           !kn_pattern_has(out, KN_INDEX_PART) && !kn_pattern_has(out, KN_FRAME_PART);
}

static void add_placeholder(kn_path_part which, int digits, const kn_path_parts *parts,
                            kn_text *path)
{
    if (which == KN_FILE_PART)
        kn_text_add(path, parts->file);
    else if (which == KN_ANIMATION_PART)
        kn_text_add(path, parts->animation ? parts->animation : parts->file);
    else if (which == KN_FRAME_PART && parts->frame)
        kn_text_add(path, parts->frame);
    else
        kn_text_printf(path, "%0*zu", which == KN_FRAME_PART ? DEFAULT_DIGITS : digits,
                       parts->index);
}

static void expand(const char *out, const kn_path_parts *parts, kn_text *path)
{
    for (const char *at = out; *at;) {
        size_t length = 0;
        int digits = 0;
        kn_path_part which = *at == '{' ? placeholder_at(at, &length, &digits) : KN_NO_PART;
        if (which == KN_NO_PART)
            kn_text_add_char(path, *at);
        else
            add_placeholder(which, digits, parts, path);
        at += which == KN_NO_PART ? 1 : length;
    }
}

static void add_level(const char *name, kn_text *path)
{
    if (path->bytes[path->length - 1] != '/')
        kn_text_add_char(path, '/');
    kn_text_add(path, name);
}

void kn_pattern_picture_path(const char *out, const kn_path_parts *parts, kn_text *path)
{
    expand(out, parts, path);
    if (kn_pattern_is_folder(out)) {
        if (parts->several_jobs && !kn_pattern_has(out, KN_FILE_PART))
            add_level(parts->file, path);
        if (parts->animation && !kn_pattern_has(out, KN_ANIMATION_PART))
            add_level(parts->animation, path);
        add_level("", path);
        kn_text_printf(path, "%0*zu", DEFAULT_DIGITS, parts->index);
    }
    if (!kn_ends_with_any_case(out, ".png"))
        kn_text_add(path, ".png");
}

void kn_pattern_file_path(const char *out, const kn_path_parts *parts, kn_text *path)
{
    expand(out, parts, path);
    if (!kn_pattern_is_folder(out) || strcmp(out, "-") == 0)
        return;
    bool in_place = kn_pattern_has(out, KN_FILE_PART) || kn_pattern_has(out, KN_ANIMATION_PART);
    if (!in_place || path->bytes[path->length - 1] == '/')
        add_level(parts->file, path);
    kn_text_add(path, ".png");
}
