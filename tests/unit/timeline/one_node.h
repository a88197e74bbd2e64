/* Plays actions on one node without a file, and draws seeded random numbers. */
#ifndef TESTS_TIMELINE_ONE_NODE_H
#define TESTS_TIMELINE_ONE_NODE_H

#include "timeline/actions/actions.h"
#include "timeline/director.h"

/* What it holds, and every director made here, lasts until one_node_end. */
extern kn_arena one_node_arena;

/* The node stands at the origin of a stage of 60 fps. */
kn_director *one_node_play(const kn_action *action);

/* Fails the test if the tick does. */
void one_node_tick(kn_director *director);

const kn_node *one_node_node(const kn_director *director);
void one_node_end(void);

void dice_seed(int seed);
size_t dice_below(size_t limit);
double dice_between(double low, double high);

#endif
