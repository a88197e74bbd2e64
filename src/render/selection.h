/* What the user chose to see of a job, and how. */
#ifndef KN_RENDER_SELECTION_H
#define KN_RENDER_SELECTION_H

#include "load/assets.h"
#include "render/show.h"

typedef struct kn_selection {
    kn_strings animations;  /* names or globs */
    kn_strings frame_globs; /* together they make one more animation */

    /* What overrides the file; a negative number does not. */
    double delay;
    double loops; /* 0 is for ever */
    double fps;
    double speed;
    bool reverse;
    bool pingpong;
    kn_ease ease;

    bool repeats; /* an animation starts again after its loops, unless `loops` is set */
    kn_look look;
    const struct kn_script *script; /* commands for a scene's roles; may be NULL */
} kn_selection;

typedef KN_VECTOR(kn_show) kn_shows;

/* Everything, as the files have it. */
kn_selection kn_default_selection(void);

static inline bool kn_selection_names_some(const kn_selection *selection)
{
    return selection->animations.count || selection->frame_globs.count;
}

/* Appends what is chosen, each once: without any name, the job's scene or all of its animations.
 * The shows live in `arena` and borrow from the assets. */
void kn_select(kn_arena *arena, const kn_assets *assets, const kn_selection *selection,
               kn_shows *shows);

/* Appends what one name or glob stands for: defined animations, or else inferred ones, or else
 * one frame as a still. */
void kn_match_animations(kn_arena *arena, const kn_assets *assets, const char *pattern,
                         kn_animations *matches);

#endif
