/* Writing files. Each goes under a temporary name and is renamed, so that it appears whole or not
 * at all. Missing folders are made. A symbolic link or a named pipe is written through. Functions
 * that return an int give 0 or an errno value. */
#ifndef KN_PLATFORM_FILE_WRITER_H
#define KN_PLATFORM_FILE_WRITER_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

int kn_file_write(const char *path, const void *data, size_t size);

/* The same, but what is at the path is replaced. It is for names that come from an input. */
int kn_file_replace(const char *path, const void *data, size_t size);

/* The same in pieces. After a failure the other calls do nothing, and kn_file_finish reports it. */
typedef struct kn_file_writer {
    const char *path;
    int descriptor;
    int error;
    char temporary[PATH_MAX]; /* "" where the bytes go straight to a device such as /dev/stdout */
    char target[PATH_MAX];    /* where a link leads */
    FILE *spool;              /* holds the bytes for a named pipe, which cannot be patched */
    struct kn_file_writer *next;
} kn_file_writer;

/* Borrows the path. The writer must stay where it is until kn_file_finish or kn_file_abandon. */
void kn_file_begin(kn_file_writer *writer, const char *path);
void kn_file_append(kn_file_writer *writer, const void *data, size_t size);

/* Replaces bytes that have been appended. */
void kn_file_patch(kn_file_writer *writer, size_t offset, const void *data, size_t size);

int kn_file_finish(kn_file_writer *writer);
void kn_file_abandon(kn_file_writer *writer);

/* Makes the writer append to standard output, in large pieces. It needs no finishing. */
void kn_file_use_standard_output(kn_file_writer *writer);

/* Removes every temporary file, and lets no thread make another. It is for a program that is about
 * to exit, and allocates nothing. */
void kn_file_abandon_all(void);

/* Sets the time of modification to now, or else to long ago. */
void kn_file_set_time(const char *path, bool now);

#endif
