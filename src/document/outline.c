/* Lines of names and of `key: value`, as in libGDX and Spine atlases. */
#include "document/builder.h"

#include "base/number.h"

#include <string.h>

enum { IN_ROOT = 1, IN_PARAGRAPH = 2 };

typedef struct {
    const char *start;
    const char *end;
} span;

static span trimmed(const char *start, const char *end)
{
    while (start < end && kn_is_blank(*start))
        start++;
    while (end > start && kn_is_blank(end[-1]))
        end--;
    return (span){start, end};
}

static char *copy_span(kn_builder *builder, span text)
{
    return kn_arena_substring(builder->arena, text.start, (size_t)(text.end - text.start));
}

static void close_down_to(kn_builder *builder, size_t depth)
{
    while (builder->depth > depth)
        kn_builder_close(builder);
}

static bool add_name(kn_builder *builder, span line)
{
    close_down_to(builder, IN_PARAGRAPH);
    kn_value *entry = kn_builder_add(builder, KN_DICT, line.start);
    if (entry)
        entry->trail.key = copy_span(builder, line);
    return entry != NULL;
}

static bool add_field(kn_builder *builder, span line, const char *colon)
{
    span text = trimmed(colon + 1, line.end);
    kn_value *field = kn_builder_add(builder, KN_STRING, text.start);
    if (!field)
        return false;
    field->trail.key = copy_span(builder, trimmed(line.start, colon));
    field->key_offset = kn_builder_offset(builder, line.start);
    kn_builder_set_text(field, copy_span(builder, text));
    return true;
}

static bool is_indent(char character)
{
    return character == ' ' || character == '\t';
}

/* A name may hold a colon, as in `ui:button`, where its fields are indented below it. */
static bool is_name(span line, const char *colon, const char *next_line)
{
    return !colon || (!is_indent(line.start[-1]) && !is_indent(colon[1]) && is_indent(*next_line) &&
                      !strchr("\r\n", next_line[strspn(next_line, " \t")]));
}

/* Loaders pass over `key: value` before the first page. A path may have a colon too. */
static bool is_header(const kn_builder *builder, span line, const char *colon)
{
    return !builder->root->first && colon && colon[1] != '/' && colon[1] != '\\' &&
           (is_indent(colon[1]) || !memchr(colon, '.', (size_t)(line.end - colon)) ||
            kn_is_digit(line.end[-1]));
}

static bool add_line(kn_builder *builder, span line, const char *next_line)
{
    if (line.start == line.end) {
        close_down_to(builder, IN_ROOT);
        return true;
    }
    const char *colon = memchr(line.start, ':', (size_t)(line.end - line.start));
    if (is_header(builder, line, colon))
        return true;
    /* A paragraph starts with a name, colon or not: it may be a Windows path. */
    if (builder->depth == IN_ROOT)
        return kn_builder_add(builder, KN_ARRAY, line.start) && add_name(builder, line);
    return is_name(line, colon, next_line) ? add_name(builder, line)
                                           : add_field(builder, line, colon);
}

bool kn_parse_outline(kn_builder *builder)
{
    const char *at = builder->text;
    kn_builder_add(builder, KN_ARRAY, at);
    while (*at) {
        const char *end = at + strcspn(at, "\r\n");
        span line = trimmed(at, end);
        at = end + (*end == '\r');
        at += *at == '\n';
        if (!add_line(builder, line, at))
            return false;
    }
    if (at < builder->text + builder->document->source->size)
        return kn_builder_fail_at_end(builder, at);
    return true;
}
