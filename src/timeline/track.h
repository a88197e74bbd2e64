/* A keyframed value, and what it is at any moment. The rules are those of Godot's value tracks. */
#ifndef KN_TIMELINE_TRACK_H
#define KN_TIMELINE_TRACK_H

#include "timeline/ease.h"
#include "timeline/property.h"

enum { KN_MOST_COMPONENTS = 4 };

/* A time this close to a key, or to the end of a pass, has reached it. */
#define KN_KEY_TOLERANCE 1e-5

typedef struct kn_keyframe {
    double time;
    double value[KN_MOST_COMPONENTS];
    const void *item;    /* for a value that is no number, such as a frame */
    double transition;   /* Godot's curve towards the next key; 1 is linear */
    const kn_ease *ease; /* replaces that curve; may be NULL */
} kn_keyframe;

typedef enum kn_interpolation {
    KN_DISCRETE, /* the key that was passed last, whichever way time runs */
    KN_NEAREST,  /* the key before */
    KN_LINEAR,
    KN_CATMULL_ROM, /* takes the keys to be evenly spaced */
    KN_CUBIC,       /* minds their times */
    KN_UNROLLED,    /* discrete, with keys of its own for each of the first three passes */
} kn_interpolation;

typedef enum kn_rounding { KN_EXACT, KN_TRUNCATED, KN_ROUNDED } kn_rounding;

typedef struct kn_track {
    const kn_keyframe *keys; /* in order of time */
    size_t key_count;        /* at least 1 */
    size_t width;            /* how many components a value has */
    kn_interpolation interpolation;
    kn_rounding rounding;
    bool by_angle;     /* radians, which go the short way round */
    bool wraps;        /* in a loop, the last key leads to the first */
    bool waits;        /* played once, it has no value before its first key */
    bool captures;     /* on the first pass, it leads from `saved` to its first key */
    bool has_saved;    /* otherwise a node keeps what it has while the track has no value */
    kn_keyframe saved; /* the value before the animation */

    size_t node;          /* its index in the scene, or KN_THIS_NODE */
    kn_property property; /* of the first component; the others follow it */
} kn_track;

typedef enum kn_looping { KN_ONCE, KN_LOOPED, KN_PINGPONG } kn_looping;

typedef struct kn_moment {
    kn_looping looping;
    double length;  /* of a pass; above 0 */
    int pass;       /* 0 is the first, and 1 any later one; of a ping-pong, 1 is back and 2 forth */
    double elapsed; /* in that pass */
} kn_moment;

kn_moment kn_moment_at(kn_looping looping, double length, double seconds);

/* How many kinds of pass there are. */
static inline int kn_pass_count(kn_looping looping)
{
    return (int)looping + 1;
}

/* Where the moment lies among the keys of an unrolled track. Passes do not touch. */
static inline double kn_unrolled_time(kn_moment moment)
{
    return moment.pass * (moment.length + 1) + moment.elapsed;
}

/* False where the track has no value yet. */
bool kn_track_value(const kn_track *track, kn_moment moment, kn_keyframe *value);

#endif
