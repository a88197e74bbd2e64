#include "roles/effects.h"

#include "timeline/actions/family.h"

static void recycle(kn_effects *effects, kn_effect *effect)
{
    effect->next = effects->spare;
    effects->spare = effect;
}

static void append(kn_effects *effects, kn_effect *effect)
{
    effect->next = NULL;
    *(effects->first ? &effects->last->next : &effects->first) = effect;
    effects->last = effect;
}

void kn_effects_reserve(kn_effects *effects)
{
    recycle(effects, KN_NEW(effects->arena, kn_effect));
}

void kn_effects_add(kn_effects *effects, const kn_animation *animation, const kn_node *target,
                    kn_point point)
{
    if (!effects->spare)
        kn_effects_reserve(effects);
    kn_effect *effect = effects->spare;
    effects->spare = effect->next;
    *effect = (kn_effect){.node = kn_node_named(animation->name), .target = target};
    kn_put_at(&effect->node, point);
    kn_flipbook_start(&effect->flipbook, &effect->node, animation, 1);
    effect->flipbook.silent = true;
    append(effects, effect);
}

void kn_effects_step(kn_effects *effects, kn_world *world, double seconds)
{
    kn_effect *effect = effects->first;
    effects->first = NULL;
    for (kn_effect *next; effect; effect = next) {
        next = effect->next;
        if (effect->target)
            kn_put_at(&effect->node, kn_position_of(effect->target));
        kn_flipbook_advance(&effect->flipbook, &effect->node, world, effect->begun ? seconds : 0);
        effect->begun = true;
        if (kn_flipbook_finished(&effect->flipbook))
            recycle(effects, effect);
        else
            append(effects, effect);
    }
}
