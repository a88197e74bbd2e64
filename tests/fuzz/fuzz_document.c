/* libFuzzer target: any bytes as a document. A failure must say why; a tree must hold only UTF-8,
 * and be readable again when it is written as JSON. */
#include "base/utf8.h"
#include "document/document.h"
#include "fuzz.h"

static bool is_utf8(const char *text)
{
    return !text || kn_utf8_valid_length(text, strlen(text)) == strlen(text);
}

static void check_value(const kn_document *document, const kn_value *value)
{
    require(is_utf8(kn_key(value)) && is_utf8(kn_string(value)));
    require(document->binary || value->offset == KN_NO_OFFSET ||
            value->offset <= document->source->size);
    KN_EACH (member, value) {
        require(kn_parent(member) == value);
        require(!kn_is(value, KN_DICT) || kn_key(member));
        check_value(document, member);
    }
}

static void check_round_trip(const kn_value *root, kn_arena *arena)
{
    kn_text json = {0};
    kn_diags diags = {0};
    kn_document again;
    kn_value_to_json(root, &json);
    kn_bytes bytes = copy_bytes((const uint8_t *)json.bytes, json.length);
    require(kn_document_parse(&again, arena, "again", bytes, NULL, &diags));
    require(kn_count(again.root) == kn_count(root) && !again.leniency_count);
    kn_document_close(&again);
    kn_text_free(&json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    kn_arena arena = {0};
    kn_diags diags = {0};
    kn_document document;
    bool parsed =
        kn_document_parse(&document, &arena, "input", copy_bytes(data, size), NULL, &diags);
    require(diags.list.count == (parsed ? 0 : 1));
    if (parsed)
        check_value(&document, document.root);
    else /* Our scan must explain whatever the libraries refuse. */
        require(!strstr(diags.list.items[0].message, "cannot read this"));
    if (parsed && kn_is_container(document.root))
        check_round_trip(document.root, &arena);
    kn_document_close(&document);
    kn_diags_free(&diags);
    kn_arena_free(&arena);
    return 0;
}
