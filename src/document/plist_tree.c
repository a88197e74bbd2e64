#include "document/plist_tree.h"

#include <plist/plist.h>
#include <stdlib.h>

static const char *copy_string(kn_arena *arena, plist_t node)
{
    const char *string = node ? plist_get_string_ptr(node, NULL) : NULL;
    return string ? kn_arena_string(arena, string) : NULL;
}

static plist_t next_item(plist_t array, plist_array_iter items)
{
    plist_t item = NULL;
    plist_array_next_item(array, items, &item);
    return item;
}

static bool copy_strings(kn_arena *arena, plist_t node, kn_value *value)
{
    if (!node)
        return false;
    if (value->kind == KN_BOOL)
        return true;
    if (!kn_is_container(value)) {
        const char *text = copy_string(arena, node);
        if (text)
            kn_builder_set_text(value, text);
        return text != NULL;
    }

    plist_array_iter items = NULL;
    plist_array_new_iter(node, &items);
    bool copied = true;
    for (kn_value *member = value->first; member && copied; member = member->next) {
        if (value->kind == KN_DICT) {
            member->trail.key = copy_string(arena, next_item(node, items));
            copied = member->trail.key != NULL;
        }
        copied = copied && copy_strings(arena, next_item(node, items), member);
    }
    free(items);
    return copied;
}

bool kn_fill_from_libplist(kn_builder *builder, kn_text *respelt)
{
    plist_t tree = NULL;
    plist_from_xml(respelt->bytes, (uint32_t)respelt->length, &tree);
    kn_text_free(respelt);
    bool filled = copy_strings(builder->arena, tree, builder->root);
    plist_free(tree);
    return filled;
}
