#include "render/reel.h"

static bool next_step(kn_reel *reel, kn_shot *shot)
{
    const kn_animation *animation = reel->show->animation;
    size_t index = KN_MAX(reel->position, reel->extent.first);
    if (index >= animation->step_count)
        return false;
    const kn_step *step = &animation->steps[index];
    double seconds = step->delay_units * animation->delay_per_unit / reel->show->playback.speed;
    *shot = (kn_shot){index, seconds, step};
    reel->position = index + 1;
    return true;
}

static bool play_next_tick(kn_reel *reel, kn_diags *diags)
{
    if (!reel->director)
        reel->director = kn_director_create(reel->show->scene);
    do {
        if (kn_director_ended(reel->director) || !kn_director_tick(reel->director, diags))
            return false;
    } while (reel->position++ < reel->extent.first);
    return true;
}

static bool next_tick(kn_reel *reel, kn_shot *shot, kn_diags *diags)
{
    const kn_show *show = reel->show;
    if (reel->only_numbers && !show->animation)
        reel->position = KN_MAX(reel->position, reel->extent.first) + 1;
    else if (!play_next_tick(reel, diags))
        return false;
    *shot = (kn_shot){
        .index = reel->position - 1,
        .seconds = 1 / show->scene->stage.fps,
        .step = show->animation ? kn_show_step(show, reel->director) : NULL,
    };
    return true;
}

bool kn_reel_next(kn_reel *reel, kn_shot *shot, kn_diags *diags)
{
    if (KN_MAX(reel->position, reel->extent.first) - reel->extent.first >= reel->extent.count)
        return false;
    return reel->extent.by_tick ? next_tick(reel, shot, diags) : next_step(reel, shot);
}

void kn_reel_draw(const kn_reel *reel, const kn_shot *shot, kn_draw_list *list)
{
    if (shot->step)
        kn_show_draw_step(reel->show, shot->step, list);
    else
        kn_show_draw(reel->show, reel->director, list);
}

void kn_reel_free(kn_reel *reel)
{
    kn_director_destroy(reel->director);
    reel->director = NULL;
}
