/* What the keys do, in the window and in the terminal. */
#ifndef KN_VIEWER_KEYS_H
#define KN_VIEWER_KEYS_H

#include "viewer/viewer.h"

/* A key is the ASCII character that it types, or one of these. */
enum {
    KN_KEY_NONE,
    KN_KEY_BACKSPACE = '\b',
    KN_KEY_TAB = '\t',
    KN_KEY_ENTER = '\r',
    KN_KEY_ERASE_LINE = 21, /* Ctrl-U */
    KN_KEY_ESCAPE = 27,
    KN_KEY_LEFT = 256,
    KN_KEY_RIGHT,
    KN_KEY_UP,
    KN_KEY_DOWN,
    KN_KEY_PAGE_UP,
    KN_KEY_PAGE_DOWN,
    KN_KEY_HOME,
    KN_KEY_END,
    KN_KEY_UNDO,
    KN_KEY_REDO,
    KN_KEY_SAVE,
    KN_KEY_GRID, /* only buttons have these three */
    KN_KEY_ATLAS,
    KN_KEY_LAST_DIRECTION,
    KN_KEY_SHIFT = 1024, /* added to a digit */
};

/* The terminal has no other view, overlay, tuning or pointer, and ignores their keys. */
typedef enum kn_front { KN_WINDOW, KN_TERMINAL } kn_front;

void kn_viewer_press(kn_viewer *viewer, int key, kn_front front);

/* A line of the list that `?` shows. One without keys is a heading. */
typedef struct kn_key_help {
    const char *keys;
    const char *text;
    unsigned needs;
} kn_key_help;

enum { KN_MOST_KEY_LINES = 64 };

/* Lists the keys that would do something now, and returns how many lines that takes. */
int kn_keys_that_apply(const kn_viewer *viewer, kn_front front,
                       kn_key_help lines[KN_MOST_KEY_LINES]);

#endif
