#include "base/source.h"

#include "base/utf8.h"

#include <string.h>

/* With a mark this often, 100,000 reports in a file of one line still take linear time. */
enum { MARK_SPACING = 1 << 14, EXCERPT_BEFORE = 48, EXCERPT_AFTER = 72 };

struct kn_source_mark {
    kn_position position;
};

/* A line ends in LF, CRLF or a lone CR. */
static kn_position advance(kn_position position, const char *at, const char *end)
{
    for (; at < end; at++) {
        if (*at == '\n' || (*at == '\r' && at[1] != '\n'))
            position = (kn_position){position.line + 1, 1};
        else
            position.column += !kn_utf8_is_continuation(*at);
    }
    return position;
}

kn_source *kn_source_create(kn_arena *arena, const char *path, const char *text, size_t size)
{
    kn_source *source = KN_NEW(arena, kn_source);
    *source = (kn_source){.path = kn_arena_string(arena, path), .text = text, .size = size};
    if (!text)
        return source;

    size_t count = size / MARK_SPACING + 1;
    struct kn_source_mark *marks = KN_NEW_ARRAY(arena, struct kn_source_mark, count);
    marks[0].position = (kn_position){1, 1};
    for (size_t i = 1; i < count; i++) {
        const char *end = text + i * MARK_SPACING;
        marks[i].position = advance(marks[i - 1].position, end - MARK_SPACING, end);
    }
    source->marks = marks;
    return source;
}

static bool is_in_text(kn_place place)
{
    return place.source->text && place.offset <= place.source->size;
}

kn_position kn_place_position(kn_place place)
{
    if (!is_in_text(place))
        return (kn_position){0};
    size_t mark = place.offset / MARK_SPACING;
    const char *text = place.source->text;
    return advance(place.source->marks[mark].position, text + mark * MARK_SPACING,
                   text + place.offset);
}

static bool ends_line(char character)
{
    return character == '\n' || character == '\r' || character == '\0';
}

char *kn_place_excerpt(kn_arena *arena, kn_place place, size_t *offset)
{
    if (!is_in_text(place))
        return NULL;
    const char *text = place.source->text;
    const char *at = text + place.offset;

    const char *start = at;
    while (start > text && !ends_line(start[-1]) &&
           (at - start < EXCERPT_BEFORE || kn_utf8_is_continuation(*start)))
        start--;
    const char *opening = start > text && !ends_line(start[-1]) ? "..." : "";
    while (start < at && (*start == ' ' || *start == '\t'))
        start++;

    const char *end = at;
    while (!ends_line(*end) && (end - at < EXCERPT_AFTER || kn_utf8_is_continuation(*end)))
        end++;

    *offset = strlen(opening) + (size_t)(at - start);
    char *excerpt = kn_arena_printf(arena, "%s%.*s%s", opening, (int)(end - start), start,
                                    ends_line(*end) ? "" : "...");
    for (char *tab = excerpt; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    return excerpt;
}
