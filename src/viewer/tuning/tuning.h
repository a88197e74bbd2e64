/* Changes to the timing of animations, and their history. A tuning goes by the names of its file
 * and animation, so it outlives a reload and a visit to another file. */
#ifndef KN_VIEWER_TUNING_TUNING_H
#define KN_VIEWER_TUNING_TUNING_H

#include "player/clip.h"

typedef enum kn_step_order {
    KN_FORWARD,
    KN_BACKWARD,
    KN_THERE_AND_BACK,
    KN_DIRECTIONS
} kn_step_order;

/* All that has been done to one animation. */
typedef struct kn_tuning {
    const char *path, *name;
    const double *units; /* for each of the file's steps; 0 leaves it as it is */
    size_t step_count;
    double rate;
    kn_step_order direction;
    int64_t loops; /* 1 or more, or KN_LOOP_FOR_EVER; 0 leaves them as they are */
    kn_ease ease;
    bool saved;
} kn_tuning;

/* Zeroed, it is empty and ready. */
typedef struct kn_history {
    KN_VECTOR(kn_tuning) tunings; /* each replaces the earlier ones of its animation */
    size_t done;                  /* the rest have been undone */
    kn_arena arena;
} kn_history;

/* The one in force, or NULL. It is valid until the next is added. */
kn_tuning *kn_history_find(const kn_history *history, const char *path, const char *name);

/* Whether it is the one in force for its animation. */
static inline bool kn_is_in_force(const kn_history *history, const kn_tuning *tuning)
{
    return kn_history_find(history, tuning->path, tuning->name) == tuning;
}

/* To change and add: a copy of the one in force, or else one that changes nothing. */
kn_tuning kn_history_draft(kn_history *history, const char *path, const kn_clip *original);

/* What was undone is forgotten. */
void kn_history_add(kn_history *history, const kn_tuning *tuning);

/* How many animations have a tuning in force that is not saved. */
size_t kn_history_unsaved(const kn_history *history);

void kn_history_free(kn_history *history);

/* The delay units of one of the file's steps. */
double kn_tuning_units(const kn_tuning *tuning, const kn_animation *original, size_t step);
void kn_tuning_set_units(kn_history *history, kn_tuning *tuning, size_t step, double units);

/* The file's step behind one of the tuned animation's. */
size_t kn_tuning_original_step(const kn_tuning *tuning, size_t step);

/* Accepts NULL, and a tuning that was made for other frames. */
kn_clip kn_tuned_clip(kn_arena *arena, const kn_clip *original, const kn_tuning *tuning);

#endif
