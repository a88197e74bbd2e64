#include "project/skipped.h"

#include "base/names.h"

static int compare_kinds(const void *first, const void *second)
{
    const kn_skipped_kind *a = first;
    const kn_skipped_kind *b = second;
    int order = (a->count < b->count) - (a->count > b->count);
    return order ? order : strcmp(a->kind, b->kind);
}

void kn_skipped_add(kn_skipped *skipped, const char *kind)
{
    size_t i = 0;
    while (i < skipped->count && strcmp(skipped->items[i].kind, kind) != 0)
        i++;
    if (i == skipped->count)
        KN_PUSH(skipped, (kn_skipped_kind){.kind = kind});
    skipped->items[i].count++;
    KN_SORT(skipped, compare_kinds);
}

void kn_describe_skipped(const kn_skipped *skipped, kn_text *out)
{
    for (size_t i = 0; i < skipped->count; i++) {
        const kn_skipped_kind *each = &skipped->items[i];
        bool hisses = each->count > 1 && kn_ends_with_any_case(each->kind, "s");
        kn_text_printf(out, "%s %zu %s%s", i ? "," : "skipped", each->count, each->kind,
                       hisses ? "es" : kn_plural(each->count));
    }
}
