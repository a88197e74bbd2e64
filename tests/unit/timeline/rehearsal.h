/* Plays actions on one node without a file, and draws seeded random numbers. */
#ifndef TESTS_TIMELINE_REHEARSAL_H
#define TESTS_TIMELINE_REHEARSAL_H

#include "timeline/actions/actions.h"
#include "timeline/director.h"

/* What it holds, and every director made here, lasts until rehearsal_end. */
extern kn_arena rehearsal_arena;

/* The node stands at the origin of a stage of 60 fps. */
kn_director *rehearse(const kn_action *action);

/* Fails the test if the tick does. */
void rehearsal_tick(kn_director *director);

const kn_node *rehearsal_node(const kn_director *director);
void rehearsal_end(void);

void dice_seed(int seed);
size_t dice_below(size_t limit);
double dice_between(double low, double high);

#endif
