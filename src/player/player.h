/* One playing of a clip. The library, the viewer and the outputs all tick and draw through here, so
 * they show the same pixels. Use it from one thread at a time. */
#ifndef KN_PLAYER_PLAYER_H
#define KN_PLAYER_PLAYER_H

#include "player/clip.h"
#include "timeline/director.h"

/* Start from (kn_player){clip}, which must outlive it. */
typedef struct kn_player {
    const kn_clip *clip;
    kn_director *director; /* NULL until it is started */
    const kn_step *held;   /* if set, it shows this step wherever its ticks have got to */
} kn_player;

/* Goes back to before tick 0. */
void kn_player_start(kn_player *player);

/* Runs one tick, and starts first if need be. False if a limit was met, as `diags` then says. */
bool kn_player_tick(kn_player *player, kn_diags *diags);

/* True once a scene has ended its run, or an animation has played its last loop. */
bool kn_player_ended(const kn_player *player);

/* The step that shows; NULL unless the clip is a frame animation. */
const kn_step *kn_player_step(const kn_player *player);

void kn_player_draw(const kn_player *player, kn_draw_list *list);

/* The picture of one step of a frame animation. */
void kn_clip_draw_step(const kn_clip *clip, const kn_step *step, kn_draw_list *list);

/* Accepts one that is zeroed. */
void kn_player_free(kn_player *player);

#endif
