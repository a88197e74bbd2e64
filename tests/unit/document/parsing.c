#include "document/parsing.h"

#include "base/names.h"

#include <check.h>
#include <string.h>

static kn_arena arena;
static kn_document document;
static kn_text outcome;

const char *parse_outcome(const void *bytes, size_t size)
{
    kn_document_close(&document);
    kn_arena_free(&arena);
    kn_text_truncate(&outcome, 0);

    kn_diags diags = {0};
    kn_bytes copy = {memcpy(kn_alloc(size + 1, 1), bytes, size), size};
    bool parsed = kn_document_parse(&document, &arena, "file", copy, NULL, &diags);
    ck_assert_uint_eq(diags.list.count, !parsed);
    if (parsed) {
        kn_value_to_json(document.root, &outcome);
    } else {
        const kn_diag *diag = diags.list.items;
        kn_text_printf(&outcome, "%u:%u %s: %s", diag->position.line, diag->position.column,
                       kn_rule_name(diag->rule), diag->message);
    }
    for (size_t i = 0; parsed && i < document.leniency_count; i++) {
        kn_place place = {document.source, NULL, document.leniencies[i].offset};
        kn_position position = kn_place_position(place);
        kn_text_printf(&outcome, " !%u:%u", position.line, position.column);
    }
    kn_diags_free(&diags);
    return outcome.bytes;
}

const kn_document *parsed_document(void)
{
    return &document;
}

void assert_parse_case(const parse_case *row)
{
    const char *found = parse_outcome(row->bytes, row->size);
    if (document.root || !kn_starts_with(found, row->outcome))
        ck_assert_str_eq(found, row->outcome);
}
