/* The running program: its clock, and the signals that ask it to stop. Those only set a flag, so
 * that it leaves as it always does. A signal that the parent ignores, as under nohup, stays so. */
#ifndef KN_PLATFORM_PROCESS_H
#define KN_PLATFORM_PROCESS_H

#include <stdbool.h>

/* Call it first, with the arguments of main. Returns them in UTF-8. */
char **kn_process_begin(char **arguments);

/* The video drivers that SDL should keep to, or NULL for any. */
const char *kn_video_drivers(void);

/* Seconds since some fixed moment. It never goes back. */
double kn_now(void);

/* For a player, which a signal wakes from any wait. */
void kn_catch_interrupts(void);

/* For batch work, which goes on until it next asks. A second signal ends the program at once. */
void kn_defer_interrupts(void);

/* Undoes that, and ends the program if a signal came meanwhile. */
void kn_resume_interrupts(void);

bool kn_interrupted(void);

/* For posix/terminal.c. The handler breaks any wait. */
void kn_on_signal(int number, void (*handler)(int number));

#endif
