#include "platform/process.h"

#include "platform/terminal.h"
#include "platform/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdatomic.h>
#include <stdio.h>

static atomic_bool interrupted, second_one_ends;
static UINT code_page_before;

/* The console is shared with the shell, which expects its own code page back. */
void kn_tty_close(void)
{
    fflush(stdout);
    if (code_page_before)
        SetConsoleOutputCP(code_page_before);
}

static BOOL WINAPI leave_console(DWORD event)
{
    (void)event;
    SetConsoleOutputCP(code_page_before);
    return FALSE;
}

static void prepare_streams(void)
{
    for (int descriptor = 0; descriptor < 3; descriptor++) {
        HANDLE handle = kn_handle_of(descriptor);
        DWORD mode = 0;
        _setmode(descriptor, _O_BINARY);
        if (descriptor && GetConsoleMode(handle, &mode))
            SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    /* Unbuffered, MinGW's printf writes a byte at a time, which tears UTF-8 apart on a console. */
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    code_page_before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCtrlHandler(leave_console, TRUE);
    atexit(kn_tty_close);
}

char **kn_process_begin(char **arguments)
{
    prepare_streams();
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **narrow = wide ? calloc((size_t)count + 1, sizeof *narrow) : NULL;
    for (int i = 0; narrow && i < count; i++) {
        size_t size = wcslen(wide[i]) * 3 + 1;
        narrow[i] = malloc(size);
        if (!narrow[i] || !kn_narrow(wide[i], narrow[i], (int)size))
            abort();
    }
    LocalFree((void *)wide);
    return narrow ? narrow : arguments;
}

const char *kn_video_drivers(void)
{
    return NULL;
}

double kn_now(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
}

/* It runs on a thread of its own. */
static BOOL WINAPI note_interrupt(DWORD event)
{
    bool is_second = atomic_exchange(&interrupted, true);
    /* After any event but these two, Windows ends the program as soon as this returns. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(4000);
    return !(is_second && second_one_ends);
}

void kn_catch_interrupts(void)
{
    SetConsoleCtrlHandler(note_interrupt, TRUE);
}

void kn_defer_interrupts(void)
{
    second_one_ends = true;
    kn_catch_interrupts();
}

void kn_resume_interrupts(void)
{
    SetConsoleCtrlHandler(note_interrupt, FALSE);
    if (interrupted)
        exit((int)STATUS_CONTROL_C_EXIT);
}

bool kn_interrupted(void)
{
    return interrupted;
}
