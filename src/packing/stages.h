/* The stages of making a sheet, in their order. Those that can fail say why, and return false. */
#ifndef KN_PACKING_STAGES_H
#define KN_PACKING_STAGES_H

#include "packing/sheet.h"

typedef struct kn_sheet_job {
    const kn_assets *assets;
    const char *label;
} kn_sheet_job;

typedef struct kn_sheet_sources {
    const kn_sheet_job *jobs;
    size_t job_count;
    const kn_job_plan *plan; /* may be NULL */
    const kn_clip *clips;    /* if set, they stand in for the animations of the one job */
    size_t clip_count;
} kn_sheet_sources;

/* For a frame without an untrimmed size, which takes up no room. */
static inline void kn_clear_rectangle(kn_frame *frame)
{
    frame->turn = KN_UPRIGHT;
    frame->whole = (kn_cut){.source_width = frame->whole.source_width,
                            .source_height = frame->whole.source_height};
}

/* gather.c: copies the frames and animations, a later one replacing an earlier of its name. */
void kn_gather(kn_sheet *sheet, const kn_sheet_sources *sources);

/* repaint.c: the texture of a modded sheet that the output is named after, or NULL; and the one
 * stage that then stands in for all between gathering and saving. */
const kn_texture *kn_texture_to_repaint(kn_sheet *sheet);
bool kn_repaint(kn_sheet *sheet);

/* timing.c: leaves the animations that the flags choose, as they would play. */
bool kn_choose_animations(kn_sheet *sheet, const kn_sheet_sources *sources);

/* A copy of the clip's animation, with its speed and its curve turned into delays. */
kn_animation *kn_animation_as_played(kn_arena *arena, const kn_clip *clip);

/* fit_*.c: take out what the target has no place for, and warn of it. */
void kn_fit_frames(kn_sheet *sheet);
void kn_fit_animations(kn_sheet *sheet);
void kn_fit_names(kn_sheet *sheet);
bool kn_can_hold_name(kn_naming naming, const char *name);

/* keep.c: makes pages of the inputs' textures. If it returns false, the sheet is unchanged. */
bool kn_keep_layout(kn_sheet *sheet);

/* Whether other programs can read the texture's file as a PNG. */
bool kn_is_plain_png(const kn_texture *texture);

/* pieces.c: cuts each frame out, and scales, trims and merges it. */
bool kn_cut_pieces(kn_sheet *sheet);

/* Whether they have one size, and the same pixels where any are visible. */
bool kn_look_alike(const kn_image *a, const kn_image *b);

/* pages.c and cells.c: give each piece and frame its place, tightly or in a grid. */
bool kn_place_pieces(kn_sheet *sheet);
bool kn_place_cells(kn_sheet *sheet);

/* The longest side that a page may have, and the side of one that holds so many pixels. */
int kn_largest_side(const kn_pack_layout *layout);
int kn_page_side(const kn_pack_layout *layout, int pixels);

/* Fails, naming the --max-size that would do, if a frame that takes up so much fits no page. */
bool kn_check_size(kn_sheet *sheet, const char *name, int width, int height);

/* fit_names.c: where the target has no aliases, makes each a frame on the same rectangle. */
void kn_spell_out_aliases(kn_sheet *sheet);

/* mod_advice.c: warns where a modded sheet is written otherwise than it was. */
void kn_advise_on_mod(kn_sheet *sheet);

/* paint.c: makes a new page's picture, and frees the pixels of its pieces. */
void kn_paint_page(const kn_sheet *sheet, size_t index, kn_image *image);

/* save.c: writes the pages and the writer's files. */
bool kn_save_sheet(kn_sheet *sheet, const kn_sheet_sources *sources, size_t *file_count);

#endif
