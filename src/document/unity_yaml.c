/* Unity's YAML, through the events of libyaml. */
#include "document/own_syntaxes.h"

#include "base/names.h"
#include "base/utf8.h"

#include <yaml.h>

typedef struct {
    kn_builder *builder;
    const char *at; /* libyaml counts characters, so this follows it through the bytes */
    size_t characters;
    const char *key, *key_at; /* of the value that comes next */
} parser;

/* Unity declares its tag once for all documents, and adds a word to some of their headings; YAML
 * allows neither. A blank for each character keeps the places. */
static void copy_as_yaml(const char *text, kn_text *copy)
{
    for (size_t length = 0; *text; text += length) {
        size_t line = strcspn(text, "\r\n");
        size_t kept = *text == '%' ? 0 : kn_starts_with(text, "--- !u!") ? strlen("---") : line;
        length = line + (text[line] != '\0');
        kn_text_append(copy, text, kept);
        for (size_t i = kept; i < line; i++) {
            if (!kn_utf8_is_continuation(text[i]))
                kn_text_add_char(copy, ' ');
        }
        kn_text_append(copy, text + line, length - line);
    }
}

static const char *place_of(parser *it, yaml_mark_t mark)
{
    if (mark.index < it->characters) {
        it->at = it->builder->text;
        it->characters = 0;
    }
    for (; it->characters < mark.index && *it->at; it->characters++) {
        while (kn_utf8_is_continuation(*++it->at))
            continue;
    }
    return it->at;
}

static bool add_value(parser *it, kn_kind kind, const yaml_event_t *event)
{
    kn_builder *builder = it->builder;
    const char *at = place_of(it, event->start_mark);
    const char *text = kind == KN_STRING
                           ? kn_arena_string(builder->arena, (const char *)event->data.scalar.value)
                           : NULL;
    if (builder->open->kind == KN_DICT && !it->key) {
        it->key = text;
        it->key_at = at;
        return text || kn_builder_fail(builder, at, "a key must be plain text");
    }
    kn_value *value = kn_builder_add_member(builder, kind, at, it->key, it->key_at);
    it->key = NULL;
    if (value && text)
        value->text = text;
    return value != NULL;
}

static bool take_event(parser *it, const yaml_event_t *event)
{
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return add_value(it, KN_STRING, event);
    case YAML_SEQUENCE_START_EVENT:
        return add_value(it, KN_ARRAY, event);
    case YAML_MAPPING_START_EVENT:
        return add_value(it, KN_DICT, event);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        kn_builder_close(it->builder);
        return true;
    case YAML_ALIAS_EVENT:
        return kn_builder_fail(it->builder, place_of(it, event->start_mark),
                               "this is an alias, which Unity neither writes nor reads");
    default:
        return true;
    }
}

static bool report_fault(parser *it, const yaml_parser_t *yaml)
{
    if (yaml->error == YAML_MEMORY_ERROR)
        kn_out_of_memory();
    const kn_source *source = it->builder->document->source;
    const char *at = yaml->error == YAML_READER_ERROR
                         ? source->text + KN_MIN(yaml->problem_offset, source->size)
                         : place_of(it, yaml->problem_mark);
    if (!*at)
        return kn_builder_fail_at_end(it->builder, at);
    return kn_builder_fail(it->builder, at, "the YAML is broken: %s", yaml->problem);
}

static bool take_events(parser *it, yaml_parser_t *yaml)
{
    for (bool more = true; more;) {
        yaml_event_t event;
        if (!yaml_parser_parse(yaml, &event))
            return report_fault(it, yaml);
        more = event.type != YAML_STREAM_END_EVENT;
        bool taken = take_event(it, &event);
        yaml_event_delete(&event);
        if (!taken)
            return false;
    }
    return true;
}

bool kn_parse_unity_yaml(kn_builder *builder)
{
    const char *text = builder->text;
    if (strlen(text) < builder->document->source->size)
        return kn_builder_fail_at_end(builder, text + strlen(text));
    kn_text copy = {0};
    copy_as_yaml(text, &copy);
    yaml_parser_t yaml;
    if (!yaml_parser_initialize(&yaml))
        kn_out_of_memory();
    yaml_parser_set_encoding(&yaml, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(&yaml, (const unsigned char *)kn_text_string(&copy), copy.length);
    parser it = {builder, .at = text};
    bool parsed = kn_builder_add(builder, KN_ARRAY, text) && take_events(&it, &yaml);
    yaml_parser_delete(&yaml);
    kn_text_free(&copy);
    if (parsed)
        kn_find_repeated_keys(builder->document, builder->root);
    return parsed;
}
