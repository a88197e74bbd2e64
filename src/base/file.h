/* Whole files in and out. Functions that return an int give 0 or an errno value. */
#ifndef KN_BASE_FILE_H
#define KN_BASE_FILE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `data` is the caller's to free. A NUL follows its last byte. */
typedef struct kn_bytes {
    uint8_t *data;
    size_t size;
} kn_bytes;

/* EFBIG past `limit`, before any allocation; ENODEV for a pipe or device, which might never end. */
int kn_file_read(const char *path, size_t limit, kn_bytes *out);

/* Reads at most *size bytes, and sets *size to how many. */
int kn_file_read_start(const char *path, void *buffer, size_t *size);

/* Makes missing folders, writes under a temporary name and renames, so that the file appears
 * whole or not at all. */
int kn_file_write(const char *path, const void *data, size_t size);

/* The same in pieces. After a failure the other calls do nothing, and kn_file_finish reports it. */
typedef struct kn_file_writer {
    const char *path;
    int descriptor;
    int error;
    char temporary[PATH_MAX]; /* "" where the bytes go straight to a device such as /dev/stdout */
} kn_file_writer;

/* Borrows the path. End with kn_file_finish or kn_file_abandon. */
void kn_file_begin(kn_file_writer *writer, const char *path);
void kn_file_append(kn_file_writer *writer, const void *data, size_t size);
/* Replaces bytes that have been appended. */
void kn_file_patch(kn_file_writer *writer, size_t offset, const void *data, size_t size);
int kn_file_finish(kn_file_writer *writer);
void kn_file_abandon(kn_file_writer *writer);

/* The cause behind such a result, in lower case: "no such file". */
const char *kn_file_problem(int error);

typedef enum kn_file_kind { KN_NO_FILE, KN_REGULAR_FILE, KN_FOLDER, KN_SPECIAL_FILE } kn_file_kind;

/* The same for every path to one file, and a string so that it can be a map's key. */
typedef struct kn_file_id {
    char text[36];
} kn_file_id;

/* Follows links. "" is the current folder. `id` may be NULL. */
kn_file_kind kn_file_identify(const char *path, kn_file_id *id);

static inline bool kn_is_file(const char *path)
{
    return kn_file_identify(path, NULL) == KN_REGULAR_FILE;
}

#endif
