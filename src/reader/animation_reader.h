/* How a reader records animations: add the steps, then end the animation. */
#ifndef KN_READER_ANIMATION_READER_H
#define KN_READER_ANIMATION_READER_H

#include "reader/reader.h"

/* Passes that differ are written out as one. But authors write counts such as 99999 to mean for
 * ever, and those stay loops. */
enum { KN_MOST_STEPS_WRITTEN_OUT = 10000 };

/* False past the limit on steps. */
bool kn_step_add(kn_reader *reader, kn_draft_step step);

/* A step that names its frame with a string. It reports any other kind of value. */
void kn_step_add_named(kn_reader *reader, const kn_value *name, kn_step step);

/* Turns the steps so far, a b c, into a b c b. */
void kn_steps_pingpong(kn_reader *reader);
void kn_steps_reverse(kn_reader *reader);

/* Turns them into a b c c b a. */
void kn_steps_mirror(kn_reader *reader);

/* Goes to and fro over the steps so far, at least two: 3 sweeps of a b c are a b c b a b c. */
void kn_steps_sweep(kn_reader *reader, int64_t sweeps);

/* Gives the steps so far to `animation`, of which the reader sets the name, place and timing.
 * `timing` is the value to blame if it lasts no time. Without steps it is dropped in silence. */
void kn_animation_end(kn_reader *reader, const kn_animation *animation, const kn_value *timing);

/* The same, but hands the draft over instead of adding it to a file. False if it is dropped. */
bool kn_animation_take(kn_reader *reader, const kn_animation *animation, const kn_value *timing,
                       kn_draft *draft);

/* Ends an animation whose timing `arrange` settles in each job. `settings` lives in the arena. */
void kn_animation_end_later(kn_reader *reader, const kn_animation *animation, kn_arranger *arrange,
                            const void *settings);

/* Reports a list of frames that is empty; true if it has some. */
bool kn_expect_steps(kn_reader *reader, const kn_value *frames, const char *animation_name);

/* An editor makes such animations, and its engine does not mind them. */
void kn_warn_of_empty_animation(kn_reader *reader, const kn_value *at, const char *name);

/* A dictionary as the JSON that a step holds; NULL if it is absent or empty. */
const char *kn_read_notification(kn_reader *reader, const kn_value *dict);

/* cocos2d's `loops`, where -1 is for ever. Warns of 0, fractions and other negatives. */
int64_t kn_read_loops(kn_reader *reader, const kn_value *dict);

/* The key `repeat` of other formats, whose lowest count is `for_ever`. Warns likewise. */
double kn_read_repeat_count(kn_reader *reader, const kn_value *dict, double fallback, int for_ever);

/* A count of passes, rounded down and capped. */
int64_t kn_whole_loops(double passes);

#endif
