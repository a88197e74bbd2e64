#include "document/plist_texts.h"

#include <plist/plist.h>

static bool copy_strings(kn_arena *arena, plist_t array, const char **strings, size_t count)
{
    plist_array_iter items = NULL;
    plist_array_new_iter(array, &items);
    size_t copied = 0;
    for (; copied < count; copied++) {
        plist_t item = NULL;
        uint64_t length = 0;
        plist_array_next_item(array, items, &item);
        const char *string = item ? plist_get_string_ptr(item, &length) : NULL;
        if (!string)
            break;
        strings[copied] = kn_arena_substring(arena, string, length);
    }
    free(items);
    return copied == count;
}

bool kn_fill_from_libplist(kn_arena *arena, kn_plist_texts *texts)
{
    plist_t array = NULL;
    plist_from_xml(texts->plist.bytes, (uint32_t)texts->plist.length, &array);
    kn_text_free(&texts->plist);
    const char **strings = kn_alloc(texts->count + 1, sizeof *strings);
    bool filled = array && copy_strings(arena, array, strings, texts->count);
    plist_free(array);
    for (size_t i = 0; filled && i < texts->uses.count; i++) {
        const kn_text_use *use = &texts->uses.items[i];
        if (use->is_key)
            use->value->trail.key = strings[use->index];
        else
            kn_builder_set_text(use->value, strings[use->index]);
    }
    free((void *)strings);
    return filled;
}
