/* The text round the terminal's picture. */
#ifndef KN_VIEWER_TERMINAL_LINES_H
#define KN_VIEWER_TERMINAL_LINES_H

#include "viewer/viewer.h"

enum { KN_LINES_ABOVE = 1 };

typedef struct kn_text_page {
    int columns, rows;
    bool coloured;
    kn_text *out;
} kn_text_page;

/* The timeline and the status line, and more for a role and for a fault. */
int kn_lines_below(const kn_viewer *viewer);

/* Appends what draws those above and below, each over all that was there. */
void kn_print_lines(const kn_viewer *viewer, const kn_text_page *page);

/* In the place of the picture. */
void kn_print_keys(const kn_viewer *viewer, const kn_text_page *page);
void kn_print_search(const kn_viewer *viewer, const kn_text_page *page);

#endif
