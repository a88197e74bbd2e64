#include "diff/stages.h"

#include "base/names.h"
#include "base/path.h"
#include "formats/table.h"

#include <string.h>

typedef struct {
    const char *key;
    kn_item *item;
} keyed;

typedef KN_VECTOR(keyed) keyed_items;

/* One way to tell that two items are the same thing. A key may be NULL. */
typedef struct {
    const char *(*key)(kn_diff *diff, const kn_item *item);
    bool only_across_formats;
} pairing;

static const char *const change_names[] = {"added",   "removed",   "renamed",
                                           "resized", "repainted", "changed"};

static const char *file_and_name(kn_diff *diff, const kn_item *item)
{
    return kn_arena_printf(&diff->arena, "%s\n%s", item->label, item->name);
}

static const char *name_alone(kn_diff *diff, const kn_item *item)
{
    (void)diff;
    return item->name;
}

static const char *name_without_suffix(kn_diff *diff, const kn_item *item)
{
    size_t length = strlen(item->name) - kn_picture_suffix_length(item->name);
    return item->frame ? kn_arena_substring(&diff->arena, item->name, length) : NULL;
}

/* The two versions of a file are seldom under one name. */
static const char *named_after_its_file(kn_diff *diff, const kn_item *item)
{
    if (item->frame)
        return !diff->of_folders && item->file->format == &kn_format_picture ? "" : NULL;
    bool applies = !diff->of_folders || item->animation->implied;
    return applies && strcmp(item->name, kn_path_name(item->label)) == 0 ? "" : NULL;
}

static int compare_keyed(const void *first, const void *second)
{
    const keyed *a = first;
    const keyed *b = second;
    int order = strcmp(a->key, b->key);
    return order ? order : (a->item > b->item) - (a->item < b->item);
}

static keyed_items list_single(kn_diff *diff, const kn_items *items, pairing way)
{
    keyed_items single = {0};
    for (size_t i = 0; i < items->count; i++) {
        const char *key = items->items[i].partner ? NULL : way.key(diff, &items->items[i]);
        if (key)
            KN_PUSH(&single, (keyed){key, &items->items[i]});
    }
    KN_SORT(&single, compare_keyed);
    return single;
}

static void pair_by(kn_diff *diff, const kn_items *old_items, const kn_items *new_items,
                    pairing way)
{
    keyed_items old = list_single(diff, old_items, way);
    keyed_items new = list_single(diff, new_items, way);
    for (size_t i = 0, j = 0; i < old.count && j < new.count;) {
        int order = strcmp(old.items[i].key, new.items[j].key);
        if (!order &&
            (!way.only_across_formats || kn_differ_in_format(old.items[i].item, new.items[j].item)))
            kn_make_partners(old.items[i].item, new.items[j].item);
        i += order <= 0;
        j += order >= 0;
    }
    KN_VECTOR_FREE(&old);
    KN_VECTOR_FREE(&new);
}

/* Repacking moves frames between sheets, and some formats drop the suffix of a name. */
static void pair_by_name(kn_diff *diff)
{
    static const pairing ways[] = {
        {file_and_name, false},
        {named_after_its_file, false},
        {name_alone, false},
        {name_without_suffix, true},
    };
    for (size_t i = 0; i < KN_COUNT(ways); i++) {
        pair_by(diff, &diff->old.frames, &diff->new.frames, ways[i]);
        pair_by(diff, &diff->old.animations, &diff->new.animations, ways[i]);
    }
}

static void add_single(kn_diff *diff, const kn_items *items, bool is_old)
{
    for (size_t i = 0; i < items->count; i++) {
        const kn_item *item = &items->items[i];
        if (item->partner || (item->animation && kn_is_only_converted(diff, item, is_old)))
            continue;
        KN_PUSH(&diff->changes,
                is_old ? (kn_change){KN_REMOVED, .old = item} : (kn_change){KN_ADDED, .new = item});
    }
}

static int compare_changes(const void *first, const void *second)
{
    const kn_change *changes[] = {first, second};
    const kn_item *a = kn_changed_item(changes[0]);
    const kn_item *b = kn_changed_item(changes[1]);
    int order = (a->animation != NULL) - (b->animation != NULL);
    order = order ? order : kn_natural_compare(a->name, b->name);
    order = order ? order : strcmp(a->label, b->label);
    order = order ? order : (int)changes[0]->kind - (int)changes[1]->kind;
    return order ? order : (a > b) - (a < b);
}

static int compare_by_file(const void *first, const void *second)
{
    int order = strcmp(kn_changed_item(first)->label, kn_changed_item(second)->label);
    return order ? order : compare_changes(first, second);
}

void kn_diff_run(kn_diff *diff, kn_diags *diags)
{
    diff->textures = kn_texture_cache_create(KN_TEXTURE_BUDGET / 2);
    kn_pair_numbered_frames(diff);
    pair_by_name(diff);
    kn_compare_frames(diff);
    kn_compare_animations(diff);
    if (!diff->new.incomplete) {
        add_single(diff, &diff->old.frames, true);
        add_single(diff, &diff->old.animations, true);
    }
    if (!diff->old.incomplete) {
        add_single(diff, &diff->new.frames, false);
        add_single(diff, &diff->new.animations, false);
    }
    KN_SORT(&diff->changes, diff->of_folders ? compare_by_file : compare_changes);
    kn_texture_cache_report(diff->textures, &diff->old.textures, diags);
    kn_texture_cache_report(diff->textures, &diff->new.textures, diags);
    kn_job_plan_report_changes(&diff->old.plan, diags);
    kn_job_plan_report_changes(&diff->new.plan, diags);
    kn_diags_sort(diags);
}

void kn_diff_free(kn_diff *diff)
{
    kn_texture_cache_destroy(diff->textures);
    kn_version_free(&diff->old);
    kn_version_free(&diff->new);
    KN_VECTOR_FREE(&diff->changes);
    kn_arena_free(&diff->arena);
}

static const char *noun_for(const kn_item *item)
{
    return item->animation ? "animation" : "frame";
}

static const char *path_of(const kn_change *change)
{
    return (change->new ? change->new : change->old)->path;
}

const char *kn_describe_change(kn_arena *arena, const kn_diff *diff, const kn_change *change)
{
    const kn_item *item = kn_changed_item(change);
    const char *line =
        kn_arena_printf(arena, "%s %s %s", change_names[change->kind], noun_for(item), item->name);
    if (change->kind == KN_RENAMED)
        line = kn_arena_printf(arena, "%s to %s", line, change->new->name);
    if (diff->of_folders && strcmp(path_of(change), ".") != 0)
        line = kn_arena_printf(arena, "%s in %s", line, path_of(change));
    return change->detail ? kn_arena_printf(arena, "%s: %s", line, change->detail) : line;
}

kn_json *kn_change_as_json(const kn_diff *diff, const kn_change *change)
{
    const kn_item *item = kn_changed_item(change);
    kn_json *json = kn_json_create();
    kn_json_add_string(json, "kind", noun_for(item));
    kn_json_add_string(json, "change", change_names[change->kind]);
    kn_json_add_string(json, "name", item->name);
    kn_json_add_string(json, "to", change->kind == KN_RENAMED ? change->new->name : NULL);
    if (change->kind == KN_REPAINTED) {
        kn_json_add_number(json, "pixels", (double)change->repainting.pixels);
        kn_json_add_number(json, "levels", change->repainting.levels);
    }
    if (diff->of_folders)
        kn_json_add_string(json, "file", path_of(change));
    return json;
}

void kn_summarise_diff(const kn_diff *diff, kn_text *out)
{
    /* Dithering to four bits a channel moves a colour by up to 17 levels. */
    const int slight = 17;
    size_t counts[KN_COUNT(change_names)] = {0};
    size_t slight_count = 0;
    int largest = 0;
    int largest_slight = 0;
    for (size_t i = 0; i < diff->changes.count; i++) {
        const kn_change *change = &diff->changes.items[i];
        int levels = change->repainting.levels;
        counts[change->kind]++;
        largest = KN_MAX(largest, levels);
        if (change->kind == KN_REPAINTED && levels <= slight) {
            slight_count++;
            largest_slight = KN_MAX(largest_slight, levels);
        }
    }
    kn_text_printf(out, "%zu change%s", diff->changes.count, kn_plural(diff->changes.count));
    const char *separator = ": ";
    for (size_t kind = 0; kind < KN_COUNT(counts); kind++) {
        if (!counts[kind])
            continue;
        kn_text_printf(out, "%s%zu %s", separator, counts[kind], change_names[kind]);
        separator = ", ";
        if (kind == KN_REPAINTED)
            kn_text_printf(out, " by up to %d of 255 levels", largest);
    }
    if (slight_count) {
        kn_text_printf(out, "; --tolerance %d would hide %zu of them", largest_slight,
                       slight_count);
    }
}
