/* What the parsers share: growing the tree within the limits, and saying why they stop. */
#ifndef KN_DOCUMENT_BUILDER_H
#define KN_DOCUMENT_BUILDER_H

#include "base/limits.h"
#include "document/document.h"

typedef struct kn_builder {
    kn_document *document;
    kn_arena *arena;
    kn_diags *diags;
    const char *text; /* NULL for a binary plist */
    kn_value *root;
    kn_value *open; /* the innermost container that is not closed */
    size_t depth;
    size_t value_count;
    kn_value *last[KN_MAX_DOCUMENT_DEPTH + 1]; /* the newest member at each depth */

    /* A dry run finds faults and limits, but keeps no tree: it has only these values, one for
     * each depth, and a string in its arena lasts only until the next value. NULL otherwise. */
    kn_value *placeholders;
} kn_builder;

/* Appends to the open container; a new container is open in its turn. `at` points into the text,
 * or is NULL. Past a limit, reports it and returns NULL. */
kn_value *kn_builder_add(kn_builder *builder, kn_kind kind, const char *at);
/* The same under a key, which lives in the arena. It is NULL for an item of a list. */
kn_value *kn_builder_add_member(kn_builder *builder, kn_kind kind, const char *at, const char *key,
                                const char *key_at);
void kn_builder_close(kn_builder *builder);

uint32_t kn_builder_offset(const kn_builder *builder, const char *at);

/* Sets the text of a string or number, which must live in the arena. */
void kn_builder_set_text(kn_value *value, const char *text);

/* Each reports and returns false. */
KN_PRINTF(3, 4) bool kn_builder_fail(kn_builder *builder, const char *at, const char *format, ...);
bool kn_builder_too_deep(kn_builder *builder, const char *at);
bool kn_builder_too_many(kn_builder *builder, const char *at);
bool kn_builder_too_wide(kn_builder *builder, const char *at);
KN_PRINTF(3, 4)
bool kn_builder_over_limit(kn_builder *builder, const char *at, const char *format, ...);

/* For the NUL at `at`: either the text ends too soon, or it holds a stray one. */
bool kn_builder_fail_at_end(kn_builder *builder, const char *at);

/* `message` is static. */
void kn_builder_leniency(kn_builder *builder, const char *at, const char *message);
void kn_builder_relaxed_leniency(kn_builder *builder, const char *at, const char *message);

/* The line on which a value starts. */
unsigned kn_builder_line(const kn_builder *builder, const kn_value *value);

/* The parsers, one file each. */
bool kn_parse_json(kn_builder *builder);
bool kn_parse_xml_plist(kn_builder *builder, const char *root_tag);
bool kn_parse_binary_plist(kn_builder *builder, const uint8_t *data, size_t size);
bool kn_parse_xml(kn_builder *builder);
bool kn_parse_outline(kn_builder *builder);

/* Marks superseded members and lists the clashes. */
void kn_find_repeated_keys(kn_document *document, kn_value *value);

#endif
