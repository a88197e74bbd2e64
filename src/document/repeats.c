/* Keys that a dictionary has more than once. */
#include "document/builder.h"

#include "base/map.h"

#include <string.h>

/* Up to here, comparing each pair of keys beats building a table. */
enum { FEW_KEYS = 12 };

static void supersede(kn_document *document, kn_value *earlier, const kn_value *later)
{
    earlier->superseded = true;
    if (!kn_values_equal(earlier, later))
        KN_PUSH(&document->clashes, later);
}

static void compare_pairs(kn_document *document, const kn_value *dict)
{
    for (kn_value *member = dict->first; member; member = member->next) {
        const char *key = member->trail.key;
        for (const kn_value *later = member->next; later; later = later->next) {
            if (later->trail.key[0] == key[0] && strcmp(later->trail.key, key) == 0) {
                supersede(document, member, later);
                break;
            }
        }
    }
}

static void compare_through_table(kn_document *document, const kn_value *dict)
{
    kn_map newest = {0};
    for (kn_value *member = dict->first; member; member = member->next) {
        kn_value *earlier = kn_map_add(&newest, member->trail.key, member);
        if (earlier) {
            supersede(document, earlier, member);
            kn_map_put(&newest, member->trail.key, member);
        }
    }
    kn_map_free(&newest);
}

void kn_find_repeated_keys(kn_document *document, kn_value *value)
{
    if (!kn_is_container(value))
        return;
    for (kn_value *member = value->first; member; member = member->next)
        kn_find_repeated_keys(document, member);
    if (value->kind != KN_DICT)
        return;
    if (value->count <= FEW_KEYS)
        compare_pairs(document, value);
    else
        compare_through_table(document, value);
}
