#include "player/player.h"

void kn_player_start(kn_player *player)
{
    kn_player_free(player);
    player->director = kn_director_create(player->clip->scene);
}

bool kn_player_tick(kn_player *player, kn_diags *diags)
{
    if (!player->director)
        kn_player_start(player);
    return kn_director_tick(player->director, diags);
}

bool kn_player_ended(const kn_player *player)
{
    return (player->clip->animation ? kn_director_idle : kn_director_ended)(player->director);
}

const kn_step *kn_player_step(const kn_player *player)
{
    if (player->held || !player->clip->animation)
        return player->held;
    size_t count = 0;
    const kn_node *node = kn_director_nodes(player->director, &count);
    return node->step ? node->step : &player->clip->animation->steps[0];
}

void kn_player_free(kn_player *player)
{
    kn_director_destroy(player->director);
    player->director = NULL;
}
