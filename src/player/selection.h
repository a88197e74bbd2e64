/* What the user chose to see of a job, and how. */
#ifndef KN_PLAYER_SELECTION_H
#define KN_PLAYER_SELECTION_H

#include "base/messages.h"
#include "player/clip.h"
#include "project/job_plan.h"

typedef struct kn_selection {
    kn_strings animations;  /* names or globs */
    kn_strings frame_globs; /* together they make one more animation */
    kn_strings listed;      /* those of `animations` for which some job lists a match */
    bool only_animations;   /* a scene stands for its animations */

    /* What overrides the file; a negative number does not. */
    double delay;
    double loops; /* 0 is for ever */
    double fps;
    double speed;
    bool reverse;
    bool pingpong;
    kn_ease ease;

    bool cycles;  /* the pictures will be shown as a loop, so they have no lead-in */
    bool repeats; /* an animation starts again after its loops, unless `loops` is set */
    kn_appearance appearance;
    const struct kn_script *script; /* commands for a scene's roles; may be NULL */
} kn_selection;

typedef KN_VECTOR(kn_clip) kn_clips;

/* Everything, as the files have it. */
kn_selection kn_default_selection(void);

static inline bool kn_selection_names_some(const kn_selection *selection)
{
    return selection->animations.count || selection->frame_globs.count;
}

/* Appends what is chosen, each once: without any name, the job's scene or all of its animations.
 * The clips live in `arena` and borrow from the assets. */
void kn_select(kn_arena *arena, const kn_assets *assets, const kn_selection *selection,
               kn_clips *clips);

/* Appends what one name or glob stands for among the animations that the job lists. */
bool kn_match_listed(const kn_assets *assets, const char *pattern, kn_animations *matches);

/* The same, or else among those that frame names make, or else one frame as a still. */
void kn_match_animations(kn_arena *arena, const kn_assets *assets, const char *pattern,
                         kn_animations *matches);

/* One job, linked, with what is chosen of it. */
typedef struct kn_chosen_job {
    kn_assets *assets;
    kn_arena arena;
    kn_clips clips;
} kn_chosen_job;

/* Takes over the assets. */
void kn_chosen_job_open(kn_chosen_job *job, kn_assets *assets, const kn_selection *selection);

/* Accepts one that is zeroed. */
void kn_chosen_job_close(kn_chosen_job *job);

/* False, with a message, for a name that no job has, a flag that applies to nothing chosen, or
 * nothing to show. Where the inputs are `faulty`, that has explained the last already. It sets
 * `listed`, which lasts as long as the plan. */
bool kn_check_selection(const kn_job_plan *plan, kn_selection *selection, bool faulty,
                        kn_messages *messages);

#endif
