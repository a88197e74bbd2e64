#include "api/playing.h"

#include "support/scratch.h"
#include "support/suite.h"

playing play_file(const char *path, const char *animation)
{
    playing it = {.diags = kineo_diags_create()};
    kineo_status status = kineo_assets_load(path, it.diags, &it.assets);
    ck_assert_msg(status == KINEO_OK, "%s", kineo_diag_message(kineo_diags_get(it.diags, 0)));
    ck_assert_int_eq(kineo_player_create(it.assets, animation, it.diags, &it.player), KINEO_OK);
    return it;
}

playing play_scene(const char *json)
{
    return play_file(scratch_write("scene.json", json), NULL);
}

void play_ticks(const playing *it, int count)
{
    for (int i = 0; i < count; i++)
        ck_assert_int_eq(kineo_player_tick(it->player, it->diags), KINEO_OK);
}

void stop_playing(playing *it)
{
    kineo_player_destroy(it->player);
    kineo_assets_destroy(it->assets);
    kineo_diags_destroy(it->diags);
}
