#include "viewer/signals.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    (void)number;
    interrupted = 1;
}

void kn_on_signal(int number, void (*handler)(int number))
{
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(number, &(struct sigaction){.sa_handler = handler}, NULL);
}

void kn_catch_interrupts(void)
{
    /* A script's background job starts with this one ignored, but the script may well send it. */
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_interrupt}, NULL);
    kn_on_signal(SIGTERM, note_interrupt);
    kn_on_signal(SIGHUP, note_interrupt);
}

bool kn_interrupted(void)
{
    return interrupted;
}
