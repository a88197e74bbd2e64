#include "platform/process.h"

#include "platform/compiler.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

static atomic_int caught_signal;

char **kn_process_begin(char **arguments)
{
    /* Past a limit on file size, a write then fails like any other, and is cleaned up. */
    signal(SIGXFSZ, SIG_IGN);
    return arguments;
}

/* Where Wayland has no socket to look for, its library says so on standard error. */
const char *kn_video_drivers(void)
{
#ifdef __linux__
    const char *folder = getenv("XDG_RUNTIME_DIR");
    const char *display = getenv("WAYLAND_DISPLAY");
    if (!(folder && *folder == '/') && !(display && *display == '/') && !getenv("WAYLAND_SOCKET"))
        return "x11,kmsdrm";
#endif
    return NULL;
}

double kn_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void note_signal(int number)
{
    caught_signal = number;
}

static void handle(int number, void (*handler)(int number), int flags)
{
    struct sigaction before;
    if (sigaction(number, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(number, &(struct sigaction){.sa_handler = handler, .sa_flags = flags}, NULL);
}

static void handle_interrupts(void (*handler)(int number), int flags)
{
    static const int interrupts[] = {SIGHUP, SIGINT, SIGTERM};
    for (size_t i = 0; i < KN_COUNT(interrupts); i++)
        handle(interrupts[i], handler, flags);
}

void kn_on_signal(int number, void (*handler)(int number))
{
    handle(number, handler, 0);
}

void kn_catch_interrupts(void)
{
    /* A script's background job starts with this one ignored, but the script may well send it. */
    signal(SIGINT, SIG_DFL);
    handle_interrupts(note_signal, 0);
}

void kn_defer_interrupts(void)
{
    handle_interrupts(note_signal, (int)(SA_RESETHAND | SA_RESTART));
}

void kn_resume_interrupts(void)
{
    handle_interrupts(SIG_DFL, 0);
    if (caught_signal)
        raise(caught_signal);
}

bool kn_interrupted(void)
{
    return caught_signal != 0;
}
