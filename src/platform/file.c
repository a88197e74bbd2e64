#include "platform/file.h"

#include "platform/compiler.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static kn_file_status status_from(const struct stat *file)
{
    kn_file_status status = {.kind = KN_SPECIAL_FILE, .size = (size_t)file->st_size};
    if (S_ISDIR(file->st_mode) || S_ISREG(file->st_mode))
        status.kind = S_ISDIR(file->st_mode) ? KN_FOLDER : KN_REGULAR_FILE;
    snprintf(status.id.text, sizeof status.id.text, "%llx:%llx", (unsigned long long)file->st_dev,
             (unsigned long long)file->st_ino);
    const int64_t facts[] = {(int64_t)file->st_ino, file->st_size, file->st_mtim.tv_sec,
                             file->st_mtim.tv_nsec};
    for (size_t i = 0; i < KN_COUNT(facts); i++)
        status.stamp = (status.stamp ^ (uint64_t)facts[i]) * 0x9E3779B97F4A7C15U + 1;
    /* A tool may put the old time of modification back, but not this one. */
    status.stamp ^= (uint64_t)file->st_ctim.tv_sec << 30 ^ (uint64_t)file->st_ctim.tv_nsec;
    return status;
}

kn_file_status kn_file_status_of(const char *path)
{
    struct stat file;
    return stat(*path ? path : ".", &file) == 0 ? status_from(&file) : (kn_file_status){0};
}

bool kn_is_link_loop(const char *path)
{
    return access(path, F_OK) != 0 && errno == ELOOP;
}

bool kn_real_path(const char *path, char real[PATH_MAX])
{
    return realpath(*path ? path : ".", real) != NULL;
}

int kn_file_reader_open(kn_file_reader *reader, const char *path)
{
    /* Without O_NONBLOCK, opening a named pipe waits for a writer. */
    *reader = (kn_file_reader){.descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    struct stat file;
    if (reader->descriptor < 0 || fstat(reader->descriptor, &file) != 0) {
        int error = errno;
        if (*path)
            reader->status = kn_file_status_of(path);
        return error;
    }
    reader->status = status_from(&file);
    if (reader->status.kind == KN_REGULAR_FILE)
        return 0;
    return reader->status.kind == KN_FOLDER ? EISDIR : ENODEV;
}

int kn_file_reader_fill(kn_file_reader *reader, size_t size)
{
    kn_bytes *bytes = &reader->bytes;
    size = KN_MIN(size, reader->status.size);
    if (bytes->data && size <= bytes->size)
        return 0;
    uint8_t *data = realloc(bytes->data, size + 1);
    if (!data)
        return ENOMEM;
    bytes->data = data;

    int error = 0;
    for (ssize_t count = 1; count && !error && bytes->size < size;) {
        count = read(reader->descriptor, data + bytes->size, size - bytes->size);
        bytes->size += (size_t)KN_MAX(count, 0);
        error = count < 0 && errno != EINTR ? errno : 0;
    }
    data[bytes->size] = '\0';
    return error;
}

int kn_file_reader_take(kn_file_reader *reader, size_t limit, kn_bytes *out)
{
    *out = (kn_bytes){0};
    int error = reader->status.size > limit ? EFBIG : kn_file_reader_fill(reader, SIZE_MAX);
    if (!error) {
        *out = reader->bytes;
        reader->bytes = (kn_bytes){0};
    }
    return error;
}

void kn_file_reader_close(kn_file_reader *reader)
{
    if (reader->descriptor >= 0)
        close(reader->descriptor);
    free(reader->bytes.data);
}

int kn_file_read(const char *path, size_t limit, kn_bytes *out)
{
    kn_file_reader reader;
    *out = (kn_bytes){0};
    int error = kn_file_reader_open(&reader, path);
    error = error ? error : kn_file_reader_take(&reader, limit, out);
    kn_file_reader_close(&reader);
    return error;
}

const char *kn_error_text(int error)
{
    static _Thread_local char text[128];
    /* That value is our own choice, and the system's words for it would mislead. */
    if (error == ENODEV)
        return "it is a pipe or a device, not a regular file";
    snprintf(text, sizeof text, "%s", strerror(error));
    text[0] = (char)tolower((unsigned char)text[0]);
    return text;
}
