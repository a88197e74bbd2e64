#include "player/sampler.h"

static bool next_step(kn_sampler *sampler, kn_sample *sample)
{
    const kn_clip *clip = sampler->player.clip;
    size_t index = KN_MAX(sampler->position, sampler->extent.first);
    if (index >= clip->animation->step_count)
        return false;
    const kn_step *step = sampler->player.held = &clip->animation->steps[index];
    double seconds = kn_step_seconds(clip->animation, index) / clip->playback.speed;
    *sample = (kn_sample){index, seconds, step};
    sampler->position = index + 1;
    return true;
}

static bool next_tick(kn_sampler *sampler, kn_sample *sample, kn_diags *diags)
{
    kn_player *player = &sampler->player;
    do {
        if ((player->director && kn_director_ended(player->director)) ||
            !kn_player_tick(player, diags))
            return false;
    } while (sampler->position++ < sampler->extent.first);
    *sample = (kn_sample){sampler->position - 1, 1 / player->clip->scene->stage.fps,
                          kn_player_step(player)};
    return true;
}

bool kn_sampler_next(kn_sampler *sampler, kn_sample *sample, kn_diags *diags)
{
    const kn_extent *extent = &sampler->extent;
    if (KN_MAX(sampler->position, extent->first) - extent->first >= extent->count)
        return false;
    return extent->by_tick ? next_tick(sampler, sample, diags) : next_step(sampler, sample);
}
