#include "platform/file.h"

#include "platform/compiler.h"
#include "platform/system.h"

#include <ctype.h>
#include <errno.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <unistd.h>

int kn_file_reader_open(kn_file_reader *reader, const char *path)
{
    *reader = (kn_file_reader){0};
    int error = kn_open_to_read(path, &reader->descriptor, &reader->status);
    if (error) {
        if (*path)
            reader->status = kn_file_status_of(path);
        return error;
    }
    if (reader->status.kind == KN_REGULAR_FILE)
        return 0;
    return reader->status.kind == KN_FOLDER ? EISDIR : ENODEV;
}

kn_file_id kn_file_id_of(uint64_t volume, uint64_t index)
{
    kn_file_id id = {0};
    char *at = id.text;
    for (; volume; volume /= 16)
        *at++ = (char)('a' + volume % 16);
    *at++ = ':';
    for (; index; index /= 16)
        *at++ = (char)('a' + index % 16);
    return id;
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
