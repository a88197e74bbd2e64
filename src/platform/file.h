/* Reading files and asking about them. Functions that return an int give 0 or an errno value. */
#ifndef KN_PLATFORM_FILE_H
#define KN_PLATFORM_FILE_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum kn_file_kind { KN_NO_FILE, KN_REGULAR_FILE, KN_FOLDER, KN_SPECIAL_FILE } kn_file_kind;

/* The same for every path to one file, and a string so that it can be a map's key. It is "" where
 * there is no file. */
typedef struct kn_file_id {
    char text[36];
} kn_file_id;

typedef struct kn_file_status {
    kn_file_kind kind;
    kn_file_id id;
    uint64_t stamp; /* changes whenever the file is saved or replaced; 0 where there is none */
    size_t size;
} kn_file_status;

kn_file_id kn_file_id_of(uint64_t volume, uint64_t index);

/* Follows links. "" is the current folder. */
kn_file_status kn_file_status_of(const char *path);

static inline bool kn_is_file(const char *path)
{
    return kn_file_status_of(path).kind == KN_REGULAR_FILE;
}

static inline bool kn_is_folder(const char *path)
{
    return kn_file_status_of(path).kind == KN_FOLDER;
}

/* Whether the path is a link that leads back to itself. */
bool kn_is_link_loop(const char *path);

/* The absolute path without links. False if there is no such file. */
bool kn_real_path(const char *path, char real[PATH_MAX]);

/* `data` is the caller's to free. A NUL follows its last byte. */
typedef struct kn_bytes {
    uint8_t *data;
    size_t size;
} kn_bytes;

/* A file that is opened once, and read only as far as it proves to be of interest. */
typedef struct kn_file_reader {
    kn_file_status status;
    kn_bytes bytes; /* what has been read */
    int descriptor;
} kn_file_reader;

/* Sets the status, and must be closed, even if it fails. A pipe or a device, which might never end,
 * gives ENODEV. */
int kn_file_reader_open(kn_file_reader *reader, const char *path);

/* Reads on until `bytes` has that size, or is the whole file. */
int kn_file_reader_fill(kn_file_reader *reader, size_t size);

/* Hands over the whole file. Past `limit` it gives EFBIG, before any allocation. */
int kn_file_reader_take(kn_file_reader *reader, size_t limit, kn_bytes *out);

void kn_file_reader_close(kn_file_reader *reader);

/* Opens, takes and closes. */
int kn_file_read(const char *path, size_t limit, kn_bytes *out);

/* The system's words for an errno value, in lower case. They last until the thread's next call. */
const char *kn_error_text(int error);

#endif
