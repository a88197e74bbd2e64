/* Whether a scene ends is found by playing it. Three things cut that short: an action that outlasts
 * the cap while nothing could stop it, a scene that opens again just as it did before, and, where
 * an endless action could still end the run, a limit to our patience. */
#include "timeline/length.h"

#include "timeline/director.h"
#include "timeline/world.h"

/* The work, as a tick counts it, that is spent on a scene in which an endless action steers. There
 * is more while a finite one steers too, but not without end: the endless one may be what starts
 * them. */
enum { PATIENCE = 10000000, PATIENCE_WITH_HOPE = 200000000 };

/* All that the future depends on when a scene has just opened. */
typedef struct opening {
    const kn_scene *scene;
    uint64_t version_beneath;
    double time_scale;
} opening;

typedef struct search {
    const kn_world *world;
    size_t cap;
    size_t ticks;
    size_t doubtful_depth; /* in the stack, of the lowest scene where an endless action steers */
    size_t doubtful_work;
    opening remembered;
    size_t openings;
} search;

/* What the actions that are not paused have in store. */
typedef struct outlook {
    double seconds; /* until the last one that ends does so */
    size_t ticks;   /* that pass before then, at least */
    bool endless;
    bool finite_steers;
    bool endless_steers;
} outlook;

static void add_to_outlook(outlook *view, const kn_running *running, bool time_stands_still)
{
    const kn_action *action = running->action;
    if (action->endless || (time_stands_still && running->clock.elapsed > 0)) {
        view->endless = true;
        view->endless_steers |= action->steers;
    } else {
        view->seconds = KN_MAX(view->seconds, action->duration - running->clock.elapsed);
        view->finite_steers |= action->steers;
    }
}

static outlook look_ahead(const kn_world *world)
{
    kn_prospect beside = kn_world_prospect(world);
    outlook view = {beside.seconds, beside.ticks, .endless = beside.endless};
    for (const kn_node *node = kn_world_manager(world)->first; node; node = node->actions.later) {
        const kn_running *running = node->actions.paused ? NULL : node->actions.first;
        for (; running; running = running->newer)
            add_to_outlook(&view, running, world->time_scale == 0);
    }
    return view;
}

/* One opening is remembered for twice as long as the one before, which finds any cycle. */
static bool opens_as_before(search *it)
{
    const kn_stack *stack = &it->world->stack;
    if (!stack->fresh)
        return false;
    opening now = {
        .scene = stack->on_stage->scene,
        .version_beneath = stack->depth > 1 ? stack->slots[stack->depth - 2].version : 0,
        .time_scale = it->world->time_scale,
    };
    if (now.scene == it->remembered.scene && now.time_scale == it->remembered.time_scale &&
        now.version_beneath == it->remembered.version_beneath)
        return true;
    it->openings++;
    if ((it->openings & (it->openings - 1)) == 0)
        it->remembered = now;
    return false;
}

static bool patience_is_over(search *it, const outlook *view)
{
    size_t depth = it->world->stack.depth;
    if (!it->doubtful_depth || depth <= it->doubtful_depth)
        it->doubtful_depth = view->endless_steers ? depth : 0;
    it->doubtful_work = it->doubtful_depth ? it->doubtful_work + it->world->work : 0;
    return it->doubtful_work > (view->finite_steers ? PATIENCE_WITH_HOPE : PATIENCE);
}

/* KN_LENGTH_FOUND stands for "play on". */
static kn_length foresee(search *it)
{
    outlook view = look_ahead(it->world);
    if (opens_as_before(it) || patience_is_over(it, &view))
        return KN_LENGTH_ENDLESS;
    if (view.finite_steers || view.endless_steers)
        return KN_LENGTH_FOUND;
    if (view.endless)
        return KN_LENGTH_ENDLESS;
    double seconds_to_cap = (double)(it->cap - it->ticks + 1) * kn_world_interval(it->world);
    bool outlasts =
        view.ticks > it->cap - it->ticks || (seconds_to_cap > 0 && view.seconds > seconds_to_cap);
    return outlasts ? KN_LENGTH_OVER_CAP : KN_LENGTH_FOUND;
}

static kn_length play_through(kn_director *director, search *it, kn_diags *diags)
{
    while (it->ticks < it->cap) {
        if (!kn_director_tick(director, diags))
            return KN_LENGTH_FAILED;
        it->ticks++;
        if (kn_director_idle(director))
            return KN_LENGTH_FOUND;
        kn_length verdict = foresee(it);
        if (verdict != KN_LENGTH_FOUND)
            return verdict;
    }
    return it->doubtful_work ? KN_LENGTH_ENDLESS : KN_LENGTH_OVER_CAP;
}

kn_length kn_scene_length(const kn_scene *scene, size_t cap, kn_diags *diags, size_t *ticks)
{
    if (scene->stage.has_duration) {
        size_t stated = kn_stage_tick_at(&scene->stage, scene->stage.duration);
        *ticks = KN_MAX(stated, 1);
        return *ticks <= cap ? KN_LENGTH_FOUND : KN_LENGTH_OVER_CAP;
    }
    kn_director *director = kn_director_create(scene);
    search it = {.world = kn_director_world(director), .cap = cap};
    kn_length verdict = play_through(director, &it, diags);
    kn_director_destroy(director);
    *ticks = it.ticks;
    return verdict;
}
