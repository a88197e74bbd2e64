#include "api/api.h"

#include <string.h>

typedef struct {
    kineo_player *player;
    const kn_animation *animation; /* NULL for the scene */
} opening;

typedef struct {
    kineo_player *player;
    uint8_t *pixels;
    size_t stride;
} rendering;

static kineo_status open_clip(void *context, kn_diags *diags)
{
    static const kn_appearance appearance = {.scale = 1};
    static const kn_playback playback = {.fps = KN_ANIMATION_FPS, .speed = 1};
    const opening *it = context;
    kineo_player *player = it->player;
    if (it->animation) {
        player->clip = kn_clip_of_animation(&player->arena, it->animation, &playback, &appearance);
    } else {
        player->feed = kn_feed_create(player->assets, player->assets->scene, "command");
        player->clip = kn_clip_of_scene(kn_feed_scene(player->feed), &appearance);
    }
    if (!kn_clip_size(&player->clip, &player->width, &player->height, diags))
        return KINEO_BAD_INPUT;
    player->player.clip = &player->clip;
    kn_player_start(&player->player);
    player->textures = kn_texture_cache_create(KN_TEXTURE_BUDGET);
    for (size_t i = 0; i < player->assets->textures.count; i++)
        kn_texture_expect(player->textures, player->assets->textures.items[i]->identity);
    return KINEO_OK;
}

kineo_status kineo_player_create(const kineo_assets *assets, const char *animation,
                                 kineo_diags *diags, kineo_player **out)
{
    KN_GIVE(out, NULL);
    if (!assets || !out)
        return KINEO_BAD_ARGUMENT;
    opening it = {.animation = animation ? kn_assets_find_animation(assets, animation) : NULL};
    if (animation ? !it.animation : !assets->scene)
        return KINEO_BAD_ARGUMENT;
    it.player = calloc(1, sizeof *it.player);
    if (!it.player)
        return KINEO_OUT_OF_MEMORY;

    it.player->assets = assets;
    kineo_status status = kn_api_call(open_clip, &it, diags);
    if (status == KINEO_OK)
        *out = it.player;
    else
        kineo_player_destroy(it.player);
    return status;
}

void kineo_player_destroy(kineo_player *player)
{
    if (!player)
        return;
    kn_painter_free(&player->painter);
    kn_draw_list_free(&player->list);
    kn_texture_cache_destroy(player->textures);
    kn_player_free(&player->player);
    kn_feed_destroy(player->feed);
    kn_arena_free(&player->arena);
    free(player);
}

double kineo_player_fps(const kineo_player *player)
{
    return player ? player->clip.scene->stage.fps : 0;
}

void kineo_player_size(const kineo_player *player, int *width, int *height)
{
    KN_GIVE(width, player ? player->width : 0);
    KN_GIVE(height, player ? player->height : 0);
}

static kineo_status tick(void *context, kn_diags *diags)
{
    kineo_player *player = context;
    if (!kn_player_tick(&player->player, diags))
        return KINEO_BAD_INPUT;
    /* A player never rewinds, so a long game need not keep its commands. */
    if (player->feed)
        kn_feed_forget(player->feed, kn_director_next_tick(player->player.director));
    return KINEO_OK;
}

kineo_status kineo_player_tick(kineo_player *player, kineo_diags *diags)
{
    if (kn_player_status(player) != KINEO_OK)
        return kn_player_status(player);
    if (kn_director_ended(player->player.director))
        return KINEO_ENDED;
    player->failure = kn_api_call(tick, player, diags);
    return player->failure;
}

int kineo_player_is_idle(const kineo_player *player)
{
    return player && (player->failure != KINEO_OK || kn_director_idle(player->player.director));
}

static kineo_status render(void *context, kn_diags *diags)
{
    const rendering *it = context;
    kineo_player *player = it->player;
    kn_player_draw(&player->player, &player->list);
    bool painted = kn_paint(&player->painter, player->textures, &player->list);
    kn_texture_cache_report(player->textures, &player->assets->textures, diags);

    size_t row_bytes = (size_t)player->width * 4;
    for (int y = 0; y < player->height; y++) {
        memcpy(it->pixels + (size_t)y * it->stride, kn_image_at(&player->painter.picture, 0, y),
               row_bytes);
    }
    return painted && !kn_diags_drop_data(diags) ? KINEO_OK : KINEO_BAD_INPUT;
}

kineo_status kineo_player_render(kineo_player *player, uint8_t *pixels, size_t stride,
                                 kineo_diags *diags)
{
    if (kn_player_status(player) != KINEO_OK)
        return kn_player_status(player);
    if (!pixels || stride < (size_t)player->width * 4)
        return KINEO_BAD_ARGUMENT;
    rendering it = {.player = player, .stride = stride};
    it.pixels = pixels;
    return kn_api_call(render, &it, diags);
}
