/* XML other than plists, through expat. Only elements and attributes are kept. */
#include "base/number.h"
#include "document/xml_text.h"

#include <expat.h>
#include <string.h>

/* The search for where each attribute stands is for elements of the usual size. */
enum { LONGEST_TAG_SEARCHED = 1024 };

/* Packers that fill in a template leave a `&` or a `<` in a name as it is. expat is given this in
 * its place, which keeps every position. */
enum { STAND_IN = 0x7F };

typedef struct {
    kn_builder *builder;
    XML_Parser parser;
    const char *start;
    char *mended; /* a copy from `start`; NULL if there is no such character */
    bool stopped; /* and reported */
} xml_reader;

static const char *current_place(const xml_reader *reader)
{
    XML_Index index = XML_GetCurrentByteIndex(reader->parser);
    return reader->start + KN_MAX(index, 0);
}

static void stop(xml_reader *reader)
{
    reader->stopped = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static const char *find_attribute(const char *tag, size_t tag_length, const char *name)
{
    size_t length = strlen(name);
    for (size_t i = 1; i + length < KN_MIN(tag_length, (size_t)LONGEST_TAG_SEARCHED); i++) {
        if (kn_is_blank(tag[i - 1]) && strncmp(tag + i, name, length) == 0 &&
            *kn_skip_blanks(tag + i + length) == '=')
            return tag + i;
    }
    return tag;
}

static kn_value *add_named(kn_builder *builder, kn_kind kind, const char *at, const char *name)
{
    kn_value *value = kn_builder_add(builder, kind, at);
    if (value)
        value->trail.key = kn_arena_string(builder->arena, name);
    return value;
}

/* The stand-ins of a tag come in the order of its attributes. *at moves on through the tag. */
static void restore_stand_ins(const xml_reader *reader, char *text, size_t *at, size_t tag_end)
{
    for (; reader->mended && (text = strchr(text, STAND_IN)); text++) {
        while (*at < tag_end && reader->mended[*at] != STAND_IN)
            ++*at;
        if (*at < tag_end)
            *text = reader->start[(*at)++];
    }
}

static bool add_element(const xml_reader *reader, const char *name, const char **attributes)
{
    kn_builder *builder = reader->builder;
    const char *tag = current_place(reader);
    size_t tag_length = (size_t)XML_GetCurrentByteCount(reader->parser);
    if (!add_named(builder, KN_DICT, tag, name))
        return false;
    size_t restored = (size_t)(tag - reader->start);
    size_t tag_end = restored + tag_length;
    for (; *attributes; attributes += 2) {
        const char *at = find_attribute(tag, tag_length, attributes[0]);
        kn_value *value = add_named(builder, KN_STRING, at, attributes[0]);
        if (!value)
            return false;
        char *text = kn_arena_string(builder->arena, attributes[1]);
        restore_stand_ins(reader, text, &restored, tag_end);
        kn_builder_set_text(value, text);
    }
    return add_named(builder, KN_ARRAY, tag, KN_XML_CHILDREN) != NULL;
}

static void XMLCALL on_start(void *context, const char *name, const char **attributes)
{
    xml_reader *reader = context;
    if (!reader->stopped && !add_element(reader, name, attributes))
        stop(reader);
}

static void XMLCALL on_end(void *context, const char *name)
{
    (void)name;
    xml_reader *reader = context;
    if (reader->stopped)
        return;
    kn_builder_close(reader->builder);
    kn_builder_close(reader->builder);
}

/* Entities and default attributes can grow a small file without bound, and no packer uses them. */
static void XMLCALL on_doctype(void *context, const char *name, const char *system_id,
                               const char *public_id, int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    xml_reader *reader = context;
    if (!has_declarations)
        return;
    kn_builder_fail(reader->builder, current_place(reader),
                    "declarations inside a DOCTYPE are not read; remove them");
    stop(reader);
}

/* Whether it is in a value of an attribute that starts and ends on its line. Haxe's parser, and so
 * every HaxeFlixel game, takes such a `<` as it is. With no quote or line's end since the `<`
 * before it, it is where that one is. */
static bool is_in_value(const char *before, bool was_in_value, const char *at)
{
    const char *open = at;
    while (open > before && *open != '"' && *open != '\n')
        open--;
    if (open == before)
        return was_in_value;
    if (*open != '"' || open[-1] != '=')
        return false;
    const char *close = at + strcspn(at, "\"\r\n");
    return *close == '"' && close[-1] != '=' && (kn_is_blank(close[1]) || close[1] == '/');
}

static void mend_names(xml_reader *reader, size_t size)
{
    if (strchr(reader->start, STAND_IN))
        return;
    const char *bracket = reader->start;
    bool in_value = false;
    for (const char *at = reader->start; (at = strpbrk(at, "<&"));) {
        if (*at == '<') {
            in_value = is_in_value(bracket, in_value, at);
            bracket = at;
        }
        bool stray = *at == '<' ? in_value : kn_note_plain_ampersand(reader->builder, at);
        if (stray) {
            if (!reader->mended)
                reader->mended = memcpy(kn_resize(NULL, size, 1), reader->start, size);
            reader->mended[at - reader->start] = STAND_IN;
        } else if (at[0] == '<' && (at[1] == '!' || at[1] == '?')) {
            const char *end = kn_skip_xml_trivia(at);
            if (end == at) /* CDATA, which no sheet has, or a comment without an end */
                return;
            at = end;
            continue;
        }
        at++;
    }
}

static bool report_failure(const xml_reader *reader)
{
    enum XML_Error error = XML_GetErrorCode(reader->parser);
    bool cut_short = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
    return kn_builder_fail(reader->builder, current_place(reader), "broken XML: %s",
                           cut_short ? "the file is cut short" : XML_ErrorString(error));
}

bool kn_parse_xml(kn_builder *builder)
{
    /* Some packers put a comment before the declaration, which expat would refuse. */
    xml_reader reader = {.builder = builder, .start = kn_skip_xml_trivia(builder->text)};
    kn_builder_add(builder, KN_DICT, reader.start);
    reader.parser = XML_ParserCreate("UTF-8");
    if (!reader.parser)
        kn_out_of_memory();
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);

    size_t size = builder->document->source->size - (size_t)(reader.start - builder->text);
    mend_names(&reader, size);
    const char *text = reader.mended ? reader.mended : reader.start;
    bool parsed = XML_Parse(reader.parser, text, (int)size, XML_TRUE) == XML_STATUS_OK;
    if (!parsed && !reader.stopped)
        report_failure(&reader);
    XML_ParserFree(reader.parser);
    free(reader.mended);
    return parsed;
}
