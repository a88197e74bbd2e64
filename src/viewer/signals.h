/* Signals that ask the viewer to leave. They only set a flag, so that it leaves as it always does.
 */
#ifndef KN_VIEWER_SIGNALS_H
#define KN_VIEWER_SIGNALS_H

#include <stdbool.h>

/* The handler breaks any wait. A signal that the parent ignores, as under nohup, stays ignored. */
void kn_on_signal(int number, void (*handler)(int number));

void kn_catch_interrupts(void);
bool kn_interrupted(void);

#endif
