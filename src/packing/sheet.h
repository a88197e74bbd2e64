/* A sheet in the making: copies of the inputs' frames and animations, which each stage changes
 * until the target can hold them. packing.c has the order of the stages. */
#ifndef KN_PACKING_SHEET_H
#define KN_PACKING_SHEET_H

#include "base/text.h"
#include "packing/packing.h"

/* A picture that takes up room on a page. Equal frames share one. */
typedef struct kn_piece {
    kn_image pixels; /* upright; empty once they are on their page */
    size_t page;
    int x, y;
    kn_turn turn;
    size_t index, group; /* those that an animation joins have one group */
} kn_piece;

typedef struct kn_sheet_frame {
    kn_frame frame;            /* only its whole pixels count */
    const kn_frame *source;    /* NULL for one that stands in for a blank step */
    const kn_frame *original;  /* the source before any replaced it */
    bool is_added;             /* to the sheet that is modded */
    const kn_file *file;       /* the sheet that names it */
    const kn_file *first_part; /* of that sheet */
    kn_piece *piece;           /* NULL where the layout is kept, or it has no size */
    size_t page;
    size_t index; /* among the sheet's frames */
} kn_sheet_frame;

typedef struct kn_sheet_page {
    const char *path;
    int width, height;
    const kn_texture *kept; /* NULL for a new one */
    bool in_place;          /* the sheet names the kept one where it is */
    bool premultiplied;
} kn_sheet_page;

typedef struct kn_sheet_file {
    const char *path;
    kn_text text;
} kn_sheet_file;

struct kn_sheet {
    const kn_pack_request *request;
    const kn_target *target;
    const kn_load_options *options;
    kn_messages *messages;
    size_t loss_count;

    KN_VECTOR(kn_sheet_frame *) frames;
    KN_VECTOR(kn_animation *) animations; /* their steps show those frames */
    bool animations_are_chosen;
    size_t replaced_count;
    const kn_file *first_file;   /* that has frames */
    bool is_mod;                 /* that is a sheet, and pictures follow it */
    const kn_texture *repainted; /* set if only that is written */

    KN_VECTOR(kn_piece *) pieces;
    KN_VECTOR(kn_sheet_page) pages;
    KN_VECTOR(kn_sheet_file *) files;
    kn_arena arena;
};

static inline bool kn_sheet_holds(const kn_sheet *sheet, unsigned what)
{
    return (sheet->target->holds & what) != 0;
}

/* Whether it takes up room in its texture. */
static inline bool kn_has_rectangle(const kn_cut *cut)
{
    return cut->width && cut->height;
}

/* Whether it has an untrimmed size. */
static inline bool kn_has_size(const kn_cut *cut)
{
    return cut->source_width && cut->source_height;
}

static inline bool kn_sticks_out(const kn_cut *cut)
{
    return cut->left < 0 || cut->top < 0 || cut->left + cut->width > cut->source_width ||
           cut->top + cut->height > cut->source_height;
}

static inline bool kn_is_trimmed(const kn_cut *cut)
{
    return cut->left || cut->top || cut->width != cut->source_width ||
           cut->height != cut->source_height;
}

static inline bool kn_is_off_centre(const kn_frame *frame)
{
    return frame->has_anchor && (frame->anchor_x != 0.5 || frame->anchor_y != 0.5);
}

static inline kn_sheet_frame *kn_frame_shown(const kn_step *step)
{
    return (kn_sheet_frame *)step->frame;
}

/* Appends a copy. */
kn_sheet_frame *kn_sheet_add_frame(kn_sheet *sheet, const kn_sheet_frame *frame);

/* Gives the animation steps of its own, to be changed. */
kn_step *kn_sheet_edit_steps(kn_sheet *sheet, kn_animation *animation);

/* Adds the animations that the names of those frames make. They live as long as the sheet. */
void kn_sheet_infer(kn_sheet *sheet, kn_sheet_frame *const *frames, size_t count,
                    kn_animation_cache *inferred);

/* For each frame, whether an animation shows it. */
const bool *kn_sheet_find_shown(kn_sheet *sheet);

/* The name, or else the like of `name~2`, whichever `taken` lacks. */
const char *kn_sheet_unused_name(kn_sheet *sheet, const kn_map *taken, const char *name);

/* In natural order. */
void kn_sort_by_name(kn_frames *frames);

/* The output's path with `-1` and so on for further pages, and with another ending if given. */
const char *kn_sheet_path(kn_sheet *sheet, size_t page, const char *ending);

/* A file to write, for a writer to fill in. */
kn_text *kn_sheet_add_file(kn_sheet *sheet, const char *path);

/* The names that suffer one kind of loss. Zeroed, it has none. */
typedef struct kn_loss {
    const char *first;
    size_t count;
} kn_loss;

static inline void kn_note_loss(kn_loss *loss, bool applies, const char *name)
{
    if (applies && !loss->count++)
        loss->first = name;
}

/* Warns, unless it has no names. `what` follows the format's name: "has no anchors, so ...". */
void kn_sheet_warn(kn_sheet *sheet, const kn_loss *loss, const char *what);

void kn_sheet_free(kn_sheet *sheet);

#endif
