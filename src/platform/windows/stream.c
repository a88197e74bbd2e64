#include "platform/stream.h"

#include "platform/process.h"
#include "platform/system.h"
#include "platform/windows/wide.h"

#include <io.h>

enum { MILLISECONDS_BETWEEN_LOOKS = 10, MOST_EVENTS = 1024 };

/* _isatty would take NUL for a terminal too. */
static bool is_console(int descriptor)
{
    DWORD mode = 0;
    return GetConsoleMode(kn_handle_of(descriptor), &mode);
}

int kn_stream_open(kn_stream *stream, const char *path)
{
    *stream = (kn_stream){.status.kind = KN_SPECIAL_FILE};
    if (path && kn_is_folder(path))
        return EISDIR;
    if (!path && GetFileType(kn_handle_of(0)) == FILE_TYPE_DISK)
        stream->status.kind = KN_REGULAR_FILE;
    int error = path ? kn_open_to_read(path, &stream->descriptor, &stream->status) : 0;
    stream->is_terminal = !error && is_console(stream->descriptor);
    return error;
}

void kn_stream_close(kn_stream *stream)
{
    if (stream->descriptor)
        _close(stream->descriptor);
}

/* A console gives nothing until Enter is pressed, and a pipe that has ended cannot be peeked at. */
static bool is_ready(const kn_stream *stream)
{
    HANDLE handle = kn_handle_of(stream->descriptor);
    DWORD count = 0;
    if (!stream->is_terminal)
        return !PeekNamedPipe(handle, NULL, 0, NULL, &count, NULL) || count;
    INPUT_RECORD events[MOST_EVENTS];
    PeekConsoleInputW(handle, events, MOST_EVENTS, &count);
    for (const INPUT_RECORD *event = events; event < events + count; event++) {
        if (event->EventType == KEY_EVENT && event->Event.KeyEvent.bKeyDown &&
            event->Event.KeyEvent.uChar.UnicodeChar == L'\r')
            return true;
    }
    return false;
}

int kn_stream_read(const kn_stream *stream, bool waits, void *buffer, size_t *size)
{
    while (!(waits && stream->is_terminal) && !is_ready(stream)) {
        if (!waits || kn_interrupted())
            return EAGAIN;
        Sleep(MILLISECONDS_BETWEEN_LOOKS);
    }
    int count = _read(stream->descriptor, buffer, (unsigned)*size);
    if (count < 0)
        return errno;
    *size = (size_t)count;
    return 0;
}

bool kn_is_terminal(FILE *stream)
{
    return is_console(_fileno(stream));
}

int kn_terminal_columns(FILE *stream)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(kn_handle_of(_fileno(stream)), &screen))
        return 0;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}
