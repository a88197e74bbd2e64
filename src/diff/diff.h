/* What changed between two versions, as a player would see it. */
#ifndef KN_DIFF_DIFF_H
#define KN_DIFF_DIFF_H

#include "diff/version.h"
#include "document/json_writer.h"
#include "render/texture_cache.h"

typedef enum kn_change_kind {
    KN_ADDED,
    KN_REMOVED,
    KN_RENAMED,
    KN_RESIZED,
    KN_REPAINTED,
    KN_CHANGED,
} kn_change_kind;

typedef struct kn_repainting {
    size_t pixels; /* that differ by more than the tolerance */
    int levels;    /* the largest change: the least tolerance that would hide them all */
} kn_repainting;

typedef struct kn_change {
    kn_change_kind kind;
    const kn_item *old, *new; /* one is NULL for what was added or removed */
    const char *detail;       /* for people; may be NULL */
    kn_repainting repainting;
} kn_change;

/* Load both versions, set the three settings, and zero the rest. */
typedef struct kn_diff {
    kn_version old, new;
    int tolerance; /* in levels of one channel */
    bool of_folders;
    size_t threads;
    kn_texture_cache *textures;

    KN_VECTOR(kn_change) changes; /* by file in folders, frames first, and then by name */
    kn_arena arena;
} kn_diff;

/* `diags` gets the textures that fail to decode, and the files that change meanwhile. */
void kn_diff_run(kn_diff *diff, kn_diags *diags);
void kn_diff_free(kn_diff *diff);

static inline const kn_item *kn_changed_item(const kn_change *change)
{
    return change->old ? change->old : change->new;
}

/* "repainted frame walk_1.png: 12 pixels", with its file where folders are compared. */
const char *kn_describe_change(kn_arena *arena, const kn_diff *diff, const kn_change *change);
kn_json *kn_change_as_json(const kn_diff *diff, const kn_change *change);

/* Appends "3 changes: 1 added, 2 repainted by at most 4 of 255 levels". */
void kn_summarise_diff(const kn_diff *diff, kn_text *out);

/* Draws the comparison as one picture: for each change its line, and for a frame the old and the
 * new pixels with those that differ beside them. Returns NULL, or why it has no labels. */
const char *kn_draw_diff(const kn_diff *diff, kn_image *picture);

#endif
