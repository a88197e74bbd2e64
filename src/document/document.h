/* A file's bytes as one tree, whatever their syntax and encoding. */
#ifndef KN_DOCUMENT_DOCUMENT_H
#define KN_DOCUMENT_DOCUMENT_H

#include "base/diags.h"
#include "document/value.h"
#include "platform/file.h"

/* Flags, so that a format can take several. */
typedef enum kn_syntax {
    KN_PLIST = 1 << 0,
    KN_JSON = 1 << 1,
    /* The root is a dictionary that holds the root element. An element is a dictionary of its
     * attributes and KN_XML_CHILDREN, a list whose items have their element's name as their key. */
    KN_XML = 1 << 2,
    /* The root lists paragraphs. A paragraph lists one dictionary for each line without a colon,
     * with that line as its key, and the `key: value` lines below it as its members. */
    KN_OUTLINE = 1 << 3,
    KN_UNKNOWN_SYNTAX = 1 << 4, /* the root is null */
} kn_syntax;

#define KN_XML_CHILDREN "<children>"

/* Text that breaks the syntax, yet has one clear reading. */
typedef struct kn_leniency {
    const char *message;
    uint32_t offset;
    bool relaxed; /* a comment or trailing comma, which relaxed JSON allows */
} kn_leniency;

enum { KN_LENIENCY_KINDS = 4 };

typedef struct kn_document {
    const kn_source *source;
    kn_syntax syntax;
    const kn_value *root; /* NULL if it did not parse */
    bool binary;
    bool was_utf16;
    const char *guessed_encoding;              /* NULL unless the text gave no sign of its own */
    kn_leniency leniencies[KN_LENIENCY_KINDS]; /* the first of each kind */
    size_t leniency_count;
    KN_VECTOR(const kn_value *) clashes; /* each member that repeats a key with other content */
    uint8_t *storage;
} kn_document;

/* Takes over `bytes`. On a syntax error or past a limit, it reports and returns false; the source
 * is set either way. The tree lives in `arena`. `encoding` is for text that is not UTF-8 and
 * declares none, and may be NULL. */
bool kn_document_parse(kn_document *document, kn_arena *arena, const char *path, kn_bytes bytes,
                       const char *encoding, kn_diags *diags);

/* The same in a syntax that the text need not show; see own_syntaxes.h. `parse` may be NULL. */
struct kn_builder;
typedef bool kn_parser(struct kn_builder *builder);
bool kn_document_parse_with(kn_parser *parse, kn_document *document, kn_arena *arena,
                            const char *path, kn_bytes bytes, const char *encoding,
                            kn_diags *diags);

/* As kn_document_parse for a file on disk, which may be missing, unreadable or too large. */
bool kn_document_open(kn_document *document, kn_arena *arena, const char *path, kn_diags *diags);

/* Says why a file could not be read, given an errno value. */
void kn_report_unreadable(kn_diags *diags, const char *path, int error);

void kn_document_close(kn_document *document);

/* Whether text that did not parse seems to have that key or, if `syntaxes` has XML, that element.
 */
bool kn_document_mentions_key(const kn_document *document, const char *key, unsigned syntaxes);

/* Where a value stands, and where its key does. */
kn_place kn_document_place(const kn_document *document, const kn_value *value);
kn_place kn_document_key_place(const kn_document *document, const kn_value *value);

/* The other way round. NULL for a place that is no value's. */
static inline const kn_value *kn_value_at(kn_place place)
{
    return (const kn_value *)place.trail;
}

#endif
