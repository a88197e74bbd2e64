/* A viewer without a display, on files in the test's folder, with a clock that the test turns. */
#ifndef TESTS_VIEWER_FIXTURE_H
#define TESTS_VIEWER_FIXTURE_H

#include "support/scratch.h"
#include "support/suite.h"
#include "viewer/files.h"
#include "viewer/keys.h"
#include "viewer/pointer.h"

/* The frames a, b, c and d are squares of 8 pixels in a row, with these reds. */
enum { RED_OF_A = 10, RED_OF_B = 20, RED_OF_C = 30, RED_OF_D = 40 };

/* In moves.json, `hop` shows a, b and c for 0.1, 0.3 and 0.1 s; `blink` shows a2 for 0.1 s, b2 for
 * 1 ms, c2 for 1 ms and d for 0.1 s; and `rest` shows d. */
void write_texture(int added_red);
void write_moves(int milliseconds_of_b);

typedef struct fixture {
    kn_viewer viewer;
    kn_selection selection;
    kn_load_options options;
    kn_job_plan plan;
    const char *paths[2];
    const char *commands, *save;
    double now;
    size_t reports, failures;
} fixture;

/* Writes the art. Change the selection, if at all, before opening. */
fixture *fixture_create(void);

/* In a window of 800 x 600. `second` may be NULL. */
kn_viewer *open_files(fixture *it, const char *first, const char *second);

/* The folder `game`, as `play` opens one: on its first file, before the others are known. */
kn_viewer *open_folder(fixture *it);

/* Until the files are listed and checked, and the grid's cells are loaded. */
void finish_loading(fixture *it);

void fixture_destroy(fixture *it);

void pass_time(fixture *it, double seconds);

/* Long enough for a save to be noticed. */
void pass_half_a_second(fixture *it);

void press(fixture *it, int key);
void type_text(fixture *it, const char *text);
void click_at(fixture *it, kn_spot spot);

const char *frame_shown(const fixture *it);
int red_shown(fixture *it);

#endif
