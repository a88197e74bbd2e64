/* From the bytes that a terminal sends to keys, and to its answers about itself. */
#ifndef KN_VIEWER_KEYBOARD_H
#define KN_VIEWER_KEYBOARD_H

#include "viewer/keys.h"

/* Zeroed, it is ready. */
typedef struct kn_keyboard {
    char sequence[96]; /* the part of an escape sequence that has come */
    size_t length;

    bool answered; /* it has listed its features */
    bool has_sixel;
    int cell_width, cell_height; /* pixels; 0 until it says */
} kn_keyboard;

/* Asks for the size of a cell, then for the features, which every terminal answers. */
#define KN_TERMINAL_QUESTIONS "\033[16t\033[c"

/* The key that this byte completes, or KN_KEY_NONE. */
int kn_keyboard_feed(kn_keyboard *keyboard, char byte);

/* Call it after a silence: an escape that nothing followed was the key. */
int kn_keyboard_settle(kn_keyboard *keyboard);

#endif
