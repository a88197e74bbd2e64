/* What is behind a kineo_player. */
#ifndef KN_API_PLAYER_H
#define KN_API_PLAYER_H

#include "api/call.h"
#include "load/scene/feed.h"
#include "render/paint.h"
#include "render/show.h"

struct kineo_player {
    const kn_assets *assets;
    kn_arena arena;
    kn_feed *feed; /* NULL for an animation */
    kn_show show;
    int width, height;
    kn_director *director;
    kineo_status failure; /* of a change that stopped half way, so that none may follow */

    kn_texture_cache *textures;
    kn_draw_list list;
    kn_painter painter;
};

#endif
