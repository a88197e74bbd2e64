#include "document/builder.h"

#include "base/names.h"
#include "base/number.h"

#include <math.h>
#include <string.h>

enum { MOST_DRY_RUN_BYTES = 1 << 15 };

uint32_t kn_builder_offset(const kn_builder *builder, const char *at)
{
    return at ? (uint32_t)(at - builder->text) : KN_NO_OFFSET;
}

static kn_place place_at(const kn_builder *builder, const char *at)
{
    return (kn_place){builder->document->source, NULL, kn_builder_offset(builder, at)};
}

/* Every format keeps its frames in one of these two ways, so too many are refused unread. */
static bool is_full(const kn_builder *builder, kn_kind newcomer)
{
    const kn_value *open = builder->open;
    size_t headers = builder->document->syntax == KN_OUTLINE;
    return open && open->count >= KN_MAX_FRAMES + headers &&
           (open->kind == KN_DICT || newcomer == KN_DICT);
}

static bool has_room(kn_builder *builder, kn_kind kind, const char *at)
{
    if (++builder->value_count > KN_MAX_DOCUMENT_VALUES)
        return kn_builder_too_many(builder, at);
    if ((kind == KN_ARRAY || kind == KN_DICT) && builder->depth == KN_MAX_DOCUMENT_DEPTH)
        return kn_builder_too_deep(builder, at);
    return !is_full(builder, kind) || kn_builder_too_wide(builder, at);
}

static kn_value *new_value(kn_builder *builder)
{
    if (!builder->placeholders)
        return KN_NEW(builder->arena, kn_value);
    if (builder->arena->total > MOST_DRY_RUN_BYTES)
        kn_arena_free(builder->arena);
    return memset(&builder->placeholders[builder->depth], 0, sizeof(kn_value));
}

kn_value *kn_builder_add(kn_builder *builder, kn_kind kind, const char *at)
{
    if (!has_room(builder, kind, at))
        return NULL;
    kn_value *value = new_value(builder);
    value->kind = (uint8_t)kind;
    value->offset = value->key_offset = kn_builder_offset(builder, at);
    kn_value *parent = builder->open;
    if (parent) {
        value->trail = (kn_trail){.parent = &parent->trail, .index = (uint32_t)parent->count++};
        *(parent->first ? &builder->last[builder->depth]->next : &parent->first) = value;
    } else {
        builder->root = value;
    }
    builder->last[builder->depth] = value;
    if (kn_is_container(value)) {
        builder->open = value;
        builder->depth++;
    }
    return value;
}

kn_value *kn_builder_add_member(kn_builder *builder, kn_kind kind, const char *at, const char *key,
                                const char *key_at)
{
    kn_value *value = kn_builder_add(builder, kind, at);
    if (value && key) {
        value->trail.key = key;
        value->key_offset = kn_builder_offset(builder, key_at);
    }
    return value;
}

void kn_builder_close(kn_builder *builder)
{
    builder->open = (kn_value *)kn_parent(builder->open);
    builder->depth--;
}

void kn_builder_set_text(kn_value *value, const char *text)
{
    value->text = text;
    if (value->kind == KN_NUMBER && !kn_parse_number(text, &value->number))
        value->number = NAN;
}

static const char *find_conflict_marker(const char *text)
{
    static const char marker[] = "\n<<<<<<< ";
    if (kn_starts_with(text, marker + 1))
        return text;
    const char *found = strstr(text, marker);
    return found ? found + 1 : NULL;
}

bool kn_builder_fail(kn_builder *builder, const char *at, const char *format, ...)
{
    const char *marker = builder->text ? find_conflict_marker(builder->text) : NULL;
    if (marker && at && marker <= at) {
        kn_diags_add(builder->diags, place_at(builder, marker), KN_RULE_SYNTAX,
                     "a merge left its conflict markers here; resolve the conflict");
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    kn_diags_vadd(builder->diags, place_at(builder, at), KN_RULE_SYNTAX, format, arguments);
    va_end(arguments);
    return false;
}

bool kn_builder_over_limit(kn_builder *builder, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    kn_diags_vadd(builder->diags, place_at(builder, at), KN_RULE_OVER_LIMIT, format, arguments);
    va_end(arguments);
    return false;
}

bool kn_builder_too_deep(kn_builder *builder, const char *at)
{
    return kn_builder_over_limit(builder, at, "the nesting is deeper than the limit of %d levels",
                                 KN_MAX_DOCUMENT_DEPTH);
}

bool kn_builder_too_many(kn_builder *builder, const char *at)
{
    return kn_builder_over_limit(builder, at, "the file holds more than the limit of %d values",
                                 KN_MAX_DOCUMENT_VALUES);
}

bool kn_builder_too_wide(kn_builder *builder, const char *at)
{
    return kn_builder_over_limit(builder, at,
                                 "one list holds more than the limit of %d frames or other entries",
                                 KN_MAX_FRAMES);
}

bool kn_builder_fail_at_end(kn_builder *builder, const char *at)
{
    if (at < builder->text + builder->document->source->size)
        return kn_builder_fail(builder, at, "a NUL byte in the text; the file is damaged");
    while (at > builder->text && kn_is_blank(at[-1]))
        at--;
    if (!builder->open)
        return kn_builder_fail(builder, at, "the file is cut short");
    return kn_builder_fail(builder, at, "the file is cut short: %s from line %u is still open",
                           kn_kind_name(builder->open->kind),
                           kn_builder_line(builder, builder->open));
}

static void add_leniency(kn_document *document, kn_leniency leniency)
{
    for (size_t i = 0; i < document->leniency_count; i++) {
        if (document->leniencies[i].message == leniency.message)
            return;
    }
    if (document->leniency_count < KN_LENIENCY_KINDS)
        document->leniencies[document->leniency_count++] = leniency;
}

void kn_builder_leniency(kn_builder *builder, const char *at, const char *message)
{
    add_leniency(builder->document, (kn_leniency){message, kn_builder_offset(builder, at), false});
}

void kn_builder_relaxed_leniency(kn_builder *builder, const char *at, const char *message)
{
    add_leniency(builder->document, (kn_leniency){message, kn_builder_offset(builder, at), true});
}

unsigned kn_builder_line(const kn_builder *builder, const kn_value *value)
{
    return kn_place_position(kn_document_place(builder->document, value)).line;
}
