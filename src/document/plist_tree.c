#include "document/plist_tree.h"

#include <plist/plist.h>
#include <stdlib.h>

typedef struct {
    kn_arena *arena;
    const kn_value *const *namesakes; /* those still to come */
} filling;

static const char *copy_string(kn_arena *arena, plist_t node)
{
    uint64_t length = 0;
    const char *string = node ? plist_get_string_ptr(node, &length) : NULL;
    return string ? kn_arena_substring(arena, string, length) : NULL;
}

static plist_t next_item(plist_t array, plist_array_iter items)
{
    plist_t item = NULL;
    plist_array_next_item(array, items, &item);
    return item;
}

static bool copy_strings(filling *fill, plist_t node, kn_value *value)
{
    if (!node)
        return false;
    if (value->kind == KN_BOOL)
        return true;
    if (!kn_is_container(value)) {
        const char *text = copy_string(fill->arena, node);
        if (text)
            kn_builder_set_text(value, text);
        return text != NULL;
    }

    plist_array_iter items = NULL;
    plist_array_new_iter(node, &items);
    bool copied = true;
    for (kn_value *member = value->first; member && copied; member = member->next) {
        if (value->kind == KN_DICT) {
            const kn_value *namesake = *fill->namesakes++;
            member->trail.key =
                namesake ? namesake->trail.key : copy_string(fill->arena, next_item(node, items));
            copied = member->trail.key != NULL;
        }
        copied = copied && copy_strings(fill, next_item(node, items), member);
    }
    free(items);
    return copied;
}

bool kn_fill_from_libplist(kn_builder *builder, kn_text *respelt, const kn_namesakes *namesakes)
{
    plist_t tree = NULL;
    plist_from_xml(respelt->bytes, (uint32_t)respelt->length, &tree);
    kn_text_free(respelt);
    bool filled = copy_strings(&(filling){builder->arena, namesakes->items}, tree, builder->root);
    plist_free(tree);
    return filled;
}
