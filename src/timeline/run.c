#include "timeline/run.h"

#include "timeline/precision.h"
#include "timeline/world.h"

void kn_run_begin(const kn_run *run)
{
    kn_world_spend(run->world, 1);
    if (++run->world->starts > KN_STEADY_STARTS + KN_MAX_EXTRA_STARTS)
        kn_world_overrun(run->world, KN_OVERRUN_STARTS, kn_world_place(run->world));
    if (run->action->type->begin)
        run->action->type->begin(run);
}

void kn_run_seek(const kn_run *run, double t)
{
    if (kn_world_spend(run->world, 1) && run->action->type->seek)
        run->action->type->seek(run, t);
}

void kn_run_finish(const kn_run *run)
{
    if (run->action->type->finish)
        run->action->type->finish(run);
}

bool kn_run_is_spent(const kn_run *run)
{
    if (run->action->type->is_full)
        return run->action->type->is_full(run);
    return kn_action_is_instant(run->action);
}

bool kn_run_step(const kn_run *run, kn_clock *clock, double seconds)
{
    const kn_action *action = run->action;
    clock->elapsed = clock->elapsed > 0 ? clock->elapsed + seconds : KN_EPSILON;
    if (kn_action_has_own_clock(action))
        return action->type->step(run, seconds);

    bool over = !kn_clearly_less(clock->elapsed, action->duration);
    kn_run_seek(run, over ? 1 : clock->elapsed / action->duration);
    return action->type->is_full ? action->type->is_full(run) : over;
}
