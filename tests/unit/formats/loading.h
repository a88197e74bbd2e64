/* Loads a job, and tells what it holds as strings that last until the next load. */
#ifndef TESTS_FORMATS_LOADING_H
#define TESTS_FORMATS_LOADING_H

#include "reader/assets.h"

#define SAMPLES SOURCE_ROOT "/tests/samples/assets"

typedef struct loaded {
    const kn_assets *assets;
    /* "NAME X,Y WxH", then if trimmed " at LEFT,TOP in WxH", then if turned " turned DEGREES" */
    const char *frames;
    const char *animations; /* the defined ones: "NAME xLOOPS: FRAME SECONDS, ..." */
    const char *faults;     /* each rule, with a `!` if something is lost */
} loaded;

/* Members of each list stand between "; ". The samples' folder is searched too. */
loaded load_file(const char *path);

/* Writes the text, with each ' as ", to assets/sheet.txt in the scratch folder. */
loaded load_text(const char *text);

/* A row of a table: a file's text, what it must give, and its faults, which NULL says are none. */
typedef struct load_case {
    const char *text, *expected, *faults;
} load_case;

void assert_frames(const load_case *row);
void assert_animations(const load_case *row);

#endif
