/* What the files of the public API share. */
#ifndef KN_API_API_H
#define KN_API_API_H

#include "kineo/kineo.h"

#include "formats/scene/command_feed.h"
#include "player/player.h"
#include "render/paint.h"

/* `diags` starts empty and is never NULL. */
typedef kineo_status kn_api_work(void *context, kn_diags *diags);

/* The border between a caller and the library: running out of memory stops here. It runs `work`,
 * and adds its reports in order to the caller's list, if there is one. */
kineo_status kn_api_call(kn_api_work *work, void *context, kineo_diags *callers);

/* Stores a result, unless the caller does not want it. */
#define KN_GIVE(pointer, value) ((pointer) ? (void)(*(pointer) = (value)) : (void)0)

struct kineo_player {
    const kn_assets *assets;
    kn_arena arena;
    kn_feed *feed; /* NULL for an animation */
    kn_clip clip;
    int width, height;
    kn_player player;
    kineo_status failure; /* of a change that stopped half way, so that none may follow */

    kn_texture_cache *textures; /* its own, so that players share no lock */
    kn_draw_list list;
    kn_painter painter;
};

static inline kineo_status kn_player_status(const kineo_player *player)
{
    return player ? player->failure : KINEO_BAD_ARGUMENT;
}

#endif
