/* The frames of an Aseprite file or an animated picture have only numbers, and its export gives
 * them names. They are paired by their place in an animation, or else in the file. */
#include "diff/stages.h"

#include "base/names.h"

#include <string.h>

typedef KN_VECTOR(kn_item *) item_list;

/* One file of numbered frames, and the other version's frames that may have come from it. */
typedef struct {
    kn_version *own, *other;
    const kn_file *file;
    bool is_old;
    item_list frames, exported;
} matching;

static kn_item *item_of(const kn_version *version, const kn_frame *frame)
{
    return frame ? (kn_item *)kn_version_frame(version, frame) : NULL;
}

static void pair(const matching *it, kn_item *own, kn_item *other)
{
    if (own && other && !own->partner && !other->partner)
        kn_make_partners(it->is_old ? own : other, it->is_old ? other : own);
}

static int compare_names(const void *a, const void *b)
{
    return kn_natural_compare((*(kn_item *const *)a)->name, (*(kn_item *const *)b)->name);
}

/* Numbered names follow the order of the file, whichever way the tag plays. */
static void pair_steps(const matching *it, const kn_animation *own, const kn_animation *other)
{
    item_list steps = {0};
    for (size_t i = 0; i < own->step_count; i++)
        KN_PUSH(&steps, item_of(it->own, own->steps[i].frame));
    if (other->inferred)
        KN_SORT(&steps, compare_names);
    for (size_t i = 0, j = 0; i < steps.count && j < other->step_count; i++) {
        if (!other->inferred || !i || steps.items[i] != steps.items[i - 1])
            pair(it, steps.items[i], item_of(it->other, other->steps[j++].frame));
    }
    KN_VECTOR_FREE(&steps);
}

static bool holds_file(const kn_assets *job, const kn_file *file)
{
    return kn_assets_link_of(job, file) != NULL;
}

static void pair_by_animation(const matching *it)
{
    for (size_t i = 0; i < it->other->jobs.count; i++) {
        const kn_assets *job = it->other->jobs.items[i];
        if (it->own->jobs.count > 1 && !holds_file(job, it->exported.items[0]->file))
            continue;
        for (size_t j = 0; j < it->own->animations.count; j++) {
            const kn_item *own = &it->own->animations.items[j];
            const kn_animation *other =
                own->file == it->file ? kn_assets_find_animation(job, own->name) : NULL;
            if (other)
                pair_steps(it, own->animation, other);
        }
    }
}

static void keep_single(item_list *items)
{
    size_t kept = 0;
    for (size_t i = 0; i < items->count; i++) {
        if (!items->items[i]->partner)
            items->items[kept++] = items->items[i];
    }
    items->count = kept;
}

/* Aseprite's own export keeps the order, and other packers sort by name or by size. Once an
 * animation has gained or lost a frame, position says nothing of those that are left. */
static void pair_by_position(matching *it)
{
    size_t all = it->frames.count;
    if (!it->exported.items[0]->file->format->names_may_repeat)
        KN_SORT(&it->exported, compare_names);
    keep_single(&it->frames);
    keep_single(&it->exported);
    if (it->frames.count != all && it->frames.count != it->exported.count)
        return;
    for (size_t i = 0; i < KN_MIN(it->frames.count, it->exported.count); i++)
        pair(it, it->frames.items[i], it->exported.items[i]);
}

/* Among many files, the export is the one with the same name. */
static void find_export(matching *it, const char *label)
{
    for (size_t i = 0; i < it->other->frames.count; i++) {
        kn_item *item = &it->other->frames.items[i];
        if (it->own->jobs.count > 1 && strcmp(item->label, label) != 0)
            continue;
        if (item->file->format->numbers_frames) {
            it->exported.count = 0;
            return;
        }
        KN_PUSH(&it->exported, item);
    }
}

static void pair_files(kn_version *own, kn_version *other, bool is_old)
{
    for (kn_item *item = own->frames.items; item < own->frames.items + own->frames.count;) {
        matching it = {own, other, item->file, .is_old = is_old};
        if (!item->file->format->numbers_frames) {
            item++;
            continue;
        }
        find_export(&it, item->label);
        for (; item < own->frames.items + own->frames.count && item->file == it.file; item++)
            KN_PUSH(&it.frames, item);
        if (it.exported.count) {
            pair_by_animation(&it);
            pair_by_position(&it);
        }
        KN_VECTOR_FREE(&it.frames);
        KN_VECTOR_FREE(&it.exported);
    }
}

void kn_pair_numbered_frames(kn_diff *diff)
{
    if (!diff->old.frames.count || !diff->new.frames.count)
        return;
    pair_files(&diff->old, &diff->new, true);
    pair_files(&diff->new, &diff->old, false);
}
