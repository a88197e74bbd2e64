#include "platform/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

int kn_stream_open(kn_stream *stream, const char *path)
{
    stream->status = kn_file_status_of(path ? path : "/dev/stdin");
    if (stream->status.kind == KN_FOLDER)
        return EISDIR;
    stream->descriptor = path ? open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC) : STDIN_FILENO;
    if (stream->descriptor < 0)
        return errno;
    stream->is_terminal = isatty(stream->descriptor);
    return 0;
}

void kn_stream_close(kn_stream *stream)
{
    if (stream->descriptor != STDIN_FILENO)
        close(stream->descriptor);
}

int kn_stream_read(const kn_stream *stream, bool waits, void *buffer, size_t *size)
{
    if (poll(&(struct pollfd){stream->descriptor, POLLIN, 0}, 1, waits ? -1 : 0) <= 0)
        return EAGAIN;
    ssize_t count = read(stream->descriptor, buffer, *size);
    if (count < 0)
        return errno == EINTR ? EAGAIN : errno;
    *size = (size_t)count;
    return 0;
}

bool kn_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

int kn_terminal_columns(FILE *stream)
{
    struct winsize size = {0};
    ioctl(fileno(stream), TIOCGWINSZ, &size);
    return size.ws_col;
}
