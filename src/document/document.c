#include "document/document.h"

#include "base/names.h"
#include "base/number.h"
#include "document/encoding.h"
#include "document/xml_text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* The tree of a larger text can take hundreds of megabytes. */
enum { LARGEST_WITHOUT_DRY_RUN = 8 << 20 };

static bool opens_element(const char *at, const char *name)
{
    size_t length = strlen(name);
    return *at == '<' && strncmp(at + 1, name, length) == 0 &&
           (at[length + 1] == '>' || at[length + 1] == '/' || kn_is_blank(at[length + 1]));
}

static bool has_line_starting(const char *text, const char *start)
{
    for (const char *at = text; (at = strstr(at, start)); at++) {
        const char *before = at;
        while (before > text && (before[-1] == ' ' || before[-1] == '\t'))
            before--;
        if (before > text && (before[-1] == '\n' || before[-1] == '\r'))
            return true;
    }
    return false;
}

/* An atlas starts with a file's name, which may begin with a bracket too. */
static kn_syntax syntax_of(const char *text)
{
    const char *start = kn_skip_blanks(text);
    if (*start == '<') {
        const char *root = kn_skip_xml_trivia(start);
        bool plist = opens_element(root, "plist") || opens_element(root, "dict") ||
                     opens_element(root, "array");
        return plist ? KN_PLIST : KN_XML;
    }
    if (*start == '{')
        return KN_JSON;
    if (has_line_starting(text, "xy:") || has_line_starting(text, "bounds:"))
        return KN_OUTLINE;
    if (*start == '[' || kn_starts_with(start, "//") || kn_starts_with(start, "/*"))
        return KN_JSON;
    return KN_UNKNOWN_SYNTAX;
}

static bool parse_text(kn_builder *builder)
{
    static const char web_page[] = "<!DOCTYPE html";
    const char *text = builder->text;
    switch (builder->document->syntax) {
    case KN_PLIST:
        return kn_parse_xml_plist(builder, kn_skip_xml_trivia(text));
    case KN_JSON:
        return kn_parse_json(builder);
    case KN_XML:
        if (strncasecmp(kn_skip_blanks(text), web_page, strlen(web_page)) == 0)
            return kn_builder_fail(builder, text, "it is a web page; download the raw file");
        return kn_parse_xml(builder);
    case KN_OUTLINE:
        return kn_parse_outline(builder);
    default:
        break;
    }
    if (kn_skip_blanks(text) == text + builder->document->source->size)
        return kn_builder_fail(builder, text, "the file is empty");
    if (kn_starts_with(text, "version https://git-lfs"))
        return kn_builder_fail(builder, text, "it is a Git LFS pointer; run 'git lfs pull'");
    return kn_builder_add(builder, KN_NULL, NULL) != NULL;
}

/* Meets every limit before the memory for the tree is taken. */
static bool dry_run(kn_builder builder)
{
    kn_value placeholders[KN_MAX_DOCUMENT_DEPTH + 1];
    kn_arena scratch = {0};
    builder.placeholders = placeholders;
    builder.arena = &scratch;
    bool sound = parse_text(&builder);
    kn_arena_free(&scratch);
    return sound;
}

static bool parse_bytes(kn_builder *builder, kn_bytes bytes)
{
    if (!builder->text)
        return kn_parse_binary_plist(builder, bytes.data, bytes.size);
    builder->document->syntax = syntax_of(builder->text);
    return (bytes.size <= LARGEST_WITHOUT_DRY_RUN || dry_run(*builder)) && parse_text(builder);
}

/* The engines take the last of two equal keys without a word, so those are no clash. */
static bool parse_own_syntax(kn_builder *builder, kn_parser *parse)
{
    const char *text = builder->text;
    builder->document->syntax = KN_UNKNOWN_SYNTAX;
    if (!text)
        return kn_builder_fail(builder, NULL, "it is a binary plist, despite its name");
    bool parsed =
        kn_starts_with(text, "version https://git-lfs") ? parse_text(builder) : parse(builder);
    builder->document->clashes.count = 0;
    return parsed;
}

bool kn_document_parse(kn_document *document, kn_arena *arena, const char *path, kn_bytes bytes,
                       const char *encoding, kn_diags *diags)
{
    return kn_document_parse_with(NULL, document, arena, path, bytes, encoding, diags);
}

bool kn_document_parse_with(kn_parser *parse, kn_document *document, kn_arena *arena,
                            const char *path, kn_bytes bytes, const char *encoding, kn_diags *diags)
{
    *document = (kn_document){.syntax = KN_PLIST};
    document->binary = kn_starts_with((const char *)bytes.data, "bplist");
    document->was_utf16 = kn_seems_utf16(bytes.data, bytes.size);
    if (!document->binary)
        document->guessed_encoding = kn_convert_to_utf8(&bytes, encoding);
    document->storage = bytes.data;
    const char *text = document->binary ? NULL : (const char *)bytes.data;
    document->source = kn_source_create(arena, path, text, bytes.size);

    kn_builder builder = {.document = document, .arena = arena, .diags = diags, .text = text};
    if (!(parse ? parse_own_syntax(&builder, parse) : parse_bytes(&builder, bytes)))
        return false;
    if (!parse)
        kn_find_repeated_keys(document, builder.root);
    document->root = builder.root;
    return true;
}

bool kn_document_open(kn_document *document, kn_arena *arena, const char *path, kn_diags *diags)
{
    kn_bytes bytes;
    int error = kn_file_read(path, KN_MAX_DOCUMENT_BYTES, &bytes);
    if (!error)
        return kn_document_parse(document, arena, path, bytes, NULL, diags);

    *document = (kn_document){
        .source = kn_source_create(arena, path, NULL, 0),
        .syntax = KN_UNKNOWN_SYNTAX,
    };
    kn_report_unreadable(diags, path, error);
    return false;
}

void kn_report_unreadable(kn_diags *diags, const char *path, int error)
{
    if (error == EFBIG) {
        kn_diags_add_for_file(diags, path, KN_RULE_OVER_LIMIT,
                              "the file is larger than the limit of %d MiB",
                              KN_MAX_DOCUMENT_BYTES >> 20);
    } else {
        kn_diags_add_for_file(diags, path, KN_RULE_FILE_MISSING, "cannot read it: %s",
                              kn_error_text(error));
    }
}

void kn_document_close(kn_document *document)
{
    free(document->storage);
    KN_VECTOR_FREE(&document->clashes);
    *document = (kn_document){0};
}

bool kn_document_mentions_key(const kn_document *document, const char *key, unsigned syntaxes)
{
    const kn_source *source = document->source;
    if (!source->text)
        return false;
    char in_json[64];
    char in_tags[64];
    snprintf(in_json, sizeof in_json, "\"%s\"", key);
    snprintf(in_tags, sizeof in_tags, syntaxes & KN_XML ? "<%s" : "<key>%s</key>", key);
    if (memmem(source->text, source->size, in_tags, strlen(in_tags)))
        return true;
    for (const char *at = source->text; (at = strstr(at, in_json)); at++) {
        if (*kn_skip_blanks(at + strlen(in_json)) == ':')
            return true;
    }
    return false;
}

kn_place kn_document_place(const kn_document *document, const kn_value *value)
{
    if (!value)
        return kn_whole_file(document->source);
    return (kn_place){document->source, &value->trail, value->offset};
}

kn_place kn_document_key_place(const kn_document *document, const kn_value *value)
{
    kn_place place = kn_document_place(document, value);
    if (value)
        place.offset = value->key_offset;
    return place;
}
