/* Tuning the animation that the viewer shows. Each change is one step of the history. */
#ifndef KN_VIEWER_TUNING_TUNER_H
#define KN_VIEWER_TUNING_TUNER_H

#include "viewer/viewer.h"

/* One notch up, or down if `direction` is negative. Of a scene they say that it cannot be tuned. */
void kn_tune_frame(kn_viewer *viewer, int direction);
void kn_tune_rate(kn_viewer *viewer, int direction);
void kn_tune_direction(kn_viewer *viewer, int direction);
void kn_tune_loops(kn_viewer *viewer, int direction);
void kn_tune_ease(kn_viewer *viewer, int direction);

/* Redoes, or undoes if `direction` is negative, and shows the animation that this changes. */
void kn_tune_again(kn_viewer *viewer, int direction);

/* The step whose end on the timeline is under the pointer. */
bool kn_pointed_edge(const kn_viewer *viewer, size_t *step);

/* A drag of that edge is one change, however far it goes. */
void kn_begin_edge_drag(kn_viewer *viewer, size_t step);
void kn_drag_edge(kn_viewer *viewer);

/* The timeline keeps its scale during a drag, so its length is then this many times its room. */
double kn_timeline_stretch(const kn_viewer *viewer);

/* Of the animation that shows, or NULL. */
const kn_tuning *kn_viewer_tuning(const kn_viewer *viewer);

/* Gives each clip of a job the tuning that is in force. */
void kn_apply_tunings(const kn_viewer *viewer, const char *path, kn_loaded_job *loaded);

/* False if an unsaved tuning of the open file is of an animation that this version of it lacks, or
 * has with another number of frames. */
bool kn_tunings_fit(const kn_viewer *viewer, const kn_loaded_job *loaded);
void kn_discard_unfit_tunings(kn_viewer *viewer, const kn_loaded_job *loaded);

#endif
