/* Pictures as a terminal takes them. Chafa, which is opened on first use, knows the terminals and
 * makes blocks and sixels. */
#ifndef KN_VIEWER_TERMINAL_PRINTER_H
#define KN_VIEWER_TERMINAL_PRINTER_H

#include "viewer/terminal/terminal.h"

typedef struct kn_printer kn_printer;

/* NULL if Chafa is missing. */
kn_printer *kn_printer_create(void);
void kn_printer_destroy(kn_printer *printer);

/* The best that the environment promises. */
kn_graphics kn_printer_guess(const kn_printer *printer);

/* Appends what draws an opaque picture over those cells, counted from 0. With one pixel across a
 * cell, the blocks are halves, which keep every pixel as it is. */
void kn_printer_print(kn_printer *printer, kn_graphics graphics, const kn_image *picture,
                      kn_box cells, kn_text *out);

/* tmux and its like claim sixel whatever terminal they run in. */
bool kn_in_multiplexer(void);

#endif
