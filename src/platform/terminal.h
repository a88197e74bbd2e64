/* The terminal on standard output, taken over and given back. There is one, and signal handlers
 * must reach it, so its state is global. */
#ifndef KN_PLATFORM_TERMINAL_H
#define KN_PLATFORM_TERMINAL_H

#include <stdbool.h>
#include <stddef.h>

typedef struct kn_tty_size {
    int columns, rows;
    int cell_width, cell_height; /* pixels; 0 if not known */
} kn_tty_size;

/* From now on, a signal that ends the program gives the terminal back first. False if standard
 * output is no terminal. */
bool kn_tty_open(void);
/* Does nothing unless it is open. */
void kn_tty_close(void);

kn_tty_size kn_tty_measure(void);

/* Adds to what is written when the terminal is given back. The text is not copied. */
void kn_tty_write_on_leaving(const char *text);

/* False once the terminal has gone. */
bool kn_tty_write(const char *bytes, size_t size);

/* Waits for input or a signal. Returns how many bytes came, or -1 once the terminal has gone. */
int kn_tty_read(char *bytes, size_t size, double seconds);

/* After Ctrl-Z, gives the terminal back and stops until the job is continued. True then, or after
 * any other stop: the screen must be drawn anew. */
bool kn_tty_sit_out_stop(void);

#endif
