/* The timeline bar's arithmetic. Places along it run from 0 to 1. */
#ifndef KN_VIEWER_TIMEBAR_H
#define KN_VIEWER_TIMEBAR_H

#include "viewer/playhead.h"

/* Where each step of an animation starts, then 1. Steps that all take no time share it evenly. */
typedef KN_VECTOR(double) kn_timebar;

void kn_timebar_measure(kn_timebar *bar, const kn_clip *clip);

/* The step or the scene's tick at a place, which may lie past either end. */
size_t kn_timebar_index_at(const kn_timebar *bar, const kn_playhead *head, double place);

/* Where a step or a tick starts. It ends where the next one starts. */
double kn_timebar_place(const kn_timebar *bar, const kn_playhead *head, size_t index);

/* The step or tick that shows, and how many the bar has. */
size_t kn_timebar_current(const kn_playhead *head);
size_t kn_timebar_count(const kn_playhead *head);

/* The seconds that the whole bar stands for. */
double kn_timebar_seconds(const kn_playhead *head);

/* True if a notification or an emit falls from one place up to another. */
bool kn_timebar_marked(const kn_timebar *bar, const kn_playhead *head, double from, double to);

#endif
