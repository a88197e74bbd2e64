/* What the files that define actions share. */
#ifndef KN_TIMELINE_ACTIONS_FAMILY_H
#define KN_TIMELINE_ACTIONS_FAMILY_H

#include "timeline/actions/actions.h"
#include "timeline/precision.h"
#include "timeline/world.h"

/* The engine reads a count of -1 as unsigned. */
#define KN_ENDLESS_COUNT ((double)UINT32_MAX)

static inline kn_point kn_point_plus(kn_point a, kn_point b)
{
    return (kn_point){a.x + b.x, a.y + b.y};
}

static inline kn_point kn_point_minus(kn_point a, kn_point b)
{
    return (kn_point){a.x - b.x, a.y - b.y};
}

static inline kn_point kn_point_negated(kn_point point)
{
    return kn_point_minus((kn_point){0, 0}, point);
}

static inline kn_point kn_position_of(const kn_node *node)
{
    return (kn_point){node->x, node->y};
}

static inline void kn_put_at(kn_node *node, kn_point position)
{
    node->x = kn_bounded(position.x);
    node->y = kn_bounded(position.y);
}

/* The node with that index on the stage, or the run's own for KN_THIS_NODE. */
static inline kn_node *kn_run_node(const kn_run *run, size_t index)
{
    return index == KN_THIS_NODE ? run->node : &run->world->stack.on_stage->nodes[index];
}

/* An action with a goal does not know where it came from, so it has no reverse. */
static inline kn_action *kn_aimed(kn_action *action, kn_aim aim)
{
    action->irreversible = aim == KN_TO ? action : NULL;
    return action;
}

#endif
