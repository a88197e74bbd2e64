/* Input that arrives over time, and the standard streams. */
#ifndef KN_PLATFORM_STREAM_H
#define KN_PLATFORM_STREAM_H

#include "platform/file.h"

#include <stdio.h>

typedef struct kn_stream {
    int descriptor;
    kn_file_status status;
    bool is_terminal;
} kn_stream;

/* NULL is standard input. It does not wait for a pipe's writer. Returns 0 or an errno value. */
int kn_stream_open(kn_stream *stream, const char *path);
void kn_stream_close(kn_stream *stream);

/* Reads at most *size bytes, and sets *size to how many; 0 is the end. Returns 0 or an errno value,
 * which is EAGAIN if nothing has come yet. */
int kn_stream_read(const kn_stream *stream, bool waits, void *buffer, size_t *size);

bool kn_is_terminal(FILE *stream);

/* 0 if it is not known. */
int kn_terminal_columns(FILE *stream);

#endif
