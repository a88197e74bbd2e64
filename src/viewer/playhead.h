/* A place in a clip. It moves only by running ticks, and goes back by replaying from tick 0, so a
 * scrubbed picture is the one that playing and rendering give. */
#ifndef KN_VIEWER_PLAYHEAD_H
#define KN_VIEWER_PLAYHEAD_H

#include "player/player.h"

typedef struct kn_playhead {
    kn_player player;
    size_t tick; /* the last one run */
    double goal; /* in ticks; kn_playhead_run goes there */
    bool failed; /* the scene has met a limit */

    /* A step that was asked for shows until time moves on, even one that no tick falls on. */

    bool finding_held;

    /* What the ticks run so far have shown of a scene. */
    size_t length; /* in ticks; 0 while it has no end. Roles can always do more */
    size_t furthest;
    KN_VECTOR(size_t) marks; /* the ticks with an emit or a notification */

    kn_event rejection; /* the latest of a role's command, until its `node` is cleared */
    kn_diags diags;
} kn_playhead;

/* On tick 0. The clip must outlive it. */
void kn_playhead_open(kn_playhead *head, const kn_clip *clip);

/* Accepts one that is zeroed, and leaves it so. */
void kn_playhead_close(kn_playhead *head);

/* Plays a scene ahead for a moment, to learn its length and its marks, and comes back. */
void kn_playhead_scout(kn_playhead *head);

/* After a command that changes what is to come. */
void kn_playhead_forget_future(kn_playhead *head);

/* These set the goal. */
void kn_playhead_advance(kn_playhead *head, double seconds);
void kn_playhead_seek(kn_playhead *head, size_t tick);
void kn_playhead_hold(kn_playhead *head, size_t step);

/* Runs ticks towards the goal. False if it stopped short, so that a heavy scene or a far goal does
 * not shut out the user. */
bool kn_playhead_run(kn_playhead *head);

/* True once a scene has ended its run, or an animation has played its last loop. */
bool kn_playhead_ended(const kn_playhead *head);

/* Of an animation. */
size_t kn_playhead_step(const kn_playhead *head);

/* The ticks that a scene's timeline covers: its length, or else a span that grows as it plays. */
size_t kn_playhead_span(const kn_playhead *head);

static inline double kn_playhead_fps(const kn_playhead *head)
{
    return head->player.clip->scene->stage.fps;
}

#endif
