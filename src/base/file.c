#include "base/file.h"

#include "base/names.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int open_regular(const char *path, int *descriptor, size_t *size)
{
    /* Without O_NONBLOCK, opening a named pipe waits for a writer. */
    *descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (*descriptor < 0)
        return errno;
    struct stat status;
    int error = ENODEV;
    if (fstat(*descriptor, &status) != 0) {
        error = errno;
    } else if (S_ISDIR(status.st_mode)) {
        error = EISDIR;
    } else if (S_ISREG(status.st_mode)) {
        *size = (size_t)status.st_size;
        return 0;
    }
    close(*descriptor);
    return error;
}

static int read_up_to(int descriptor, uint8_t *buffer, size_t *size)
{
    size_t done = 0;
    while (done < *size) {
        ssize_t count = read(descriptor, buffer + done, *size - done);
        if (count == 0)
            break;
        if (count > 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    *size = done;
    return 0;
}

int kn_file_read(const char *path, size_t limit, kn_bytes *out)
{
    *out = (kn_bytes){0};
    int descriptor = -1;
    size_t size = 0;
    int error = open_regular(path, &descriptor, &size);
    if (error)
        return error;

    uint8_t *data = size > limit ? NULL : malloc(size + 1);
    if (!data) {
        close(descriptor);
        return size > limit ? EFBIG : ENOMEM;
    }
    error = read_up_to(descriptor, data, &size);
    close(descriptor);
    if (error) {
        free(data);
        return error;
    }
    data[size] = '\0';
    *out = (kn_bytes){data, size};
    return 0;
}

int kn_file_read_start(const char *path, void *buffer, size_t *size)
{
    int descriptor = -1;
    size_t whole = 0;
    int error = open_regular(path, &descriptor, &whole);
    if (error)
        return error;
    error = read_up_to(descriptor, buffer, size);
    close(descriptor);
    return error;
}

static int make_folders_of(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        int error = mkdir(path, 0777) == 0 ? 0 : errno;
        bool missing = error && error != EEXIST && kn_file_identify(path, NULL) != KN_FOLDER;
        *slash = '/';
        if (missing)
            return error;
    }
    return 0;
}

static int write_all(int descriptor, const uint8_t *data, size_t size)
{
    while (size) {
        ssize_t count = write(descriptor, data, size);
        if (count < 0 && errno != EINTR)
            return errno;
        if (count > 0) {
            data += count;
            size -= (size_t)count;
        }
    }
    return 0;
}

/* Creates a hidden file beside `path`, and puts its name in `temporary`. */
static int create_beside(const char *path, char temporary[PATH_MAX], int *descriptor)
{
    static atomic_uint serial;
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash - path) + 1 : 0;
    bool made_folders = false;
    for (;;) {
        int length = snprintf(temporary, PATH_MAX, "%.*s.kineo-%ld-%u.tmp", folder_length, path,
                              (long)getpid(), atomic_fetch_add(&serial, 1));
        if (length < 0 || length >= PATH_MAX)
            return ENAMETOOLONG;
        *descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        int error = *descriptor < 0 ? errno : 0;
        if (error == EEXIST)
            continue;
        if (error != ENOENT || made_folders)
            return error;
        made_folders = true;
        error = make_folders_of(temporary);
        if (error)
            return error;
    }
}

/* Renaming onto a device, or onto a link such as /dev/stdout, would replace it for everyone. */
static bool is_device(const char *path)
{
    struct stat status;
    return kn_starts_with(path, "/dev/") && !kn_starts_with(path, "/dev/shm/") &&
           lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

void kn_file_begin(kn_file_writer *writer, const char *path)
{
    writer->path = path;
    writer->descriptor = -1;
    writer->temporary[0] = '\0';
    if (is_device(path)) {
        writer->descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
        writer->error = writer->descriptor < 0 ? errno : 0;
    } else {
        writer->error = create_beside(path, writer->temporary, &writer->descriptor);
    }
}

void kn_file_append(kn_file_writer *writer, const void *data, size_t size)
{
    if (!writer->error)
        writer->error = write_all(writer->descriptor, data, size);
}

void kn_file_patch(kn_file_writer *writer, size_t offset, const void *data, size_t size)
{
    if (!writer->error && lseek(writer->descriptor, (off_t)offset, SEEK_SET) < 0)
        writer->error = errno;
    kn_file_append(writer, data, size);
    if (!writer->error && lseek(writer->descriptor, 0, SEEK_END) < 0)
        writer->error = errno;
}

int kn_file_finish(kn_file_writer *writer)
{
    if (writer->descriptor < 0)
        return writer->error;
    if (close(writer->descriptor) != 0 && !writer->error)
        writer->error = errno;
    writer->descriptor = -1;
    if (!*writer->temporary)
        return writer->error;
    if (!writer->error && rename(writer->temporary, writer->path) != 0)
        writer->error = errno;
    if (writer->error)
        unlink(writer->temporary);
    return writer->error;
}

void kn_file_abandon(kn_file_writer *writer)
{
    writer->error = ECANCELED;
    kn_file_finish(writer);
}

int kn_file_write(const char *path, const void *data, size_t size)
{
    kn_file_writer writer;
    kn_file_begin(&writer, path);
    kn_file_append(&writer, data, size);
    return kn_file_finish(&writer);
}

const char *kn_file_problem(int error)
{
    static const struct {
        int error;
        const char *cause;
    } causes[] = {
        {ENOENT, "no such file or folder"},
        {EACCES, "permission denied"},
        {EISDIR, "it is a folder"},
        {ENOTDIR, "a part of the path is a file, not a folder"},
        {ENODEV, "it is a pipe or a device, not a regular file"},
        {ENOSPC, "the disk is full"},
        {EDQUOT, "the disk quota is used up"},
        {EFBIG, "the file is too large"},
        {EROFS, "the file system is read-only"},
        {ELOOP, "symbolic links lead round in a loop"},
        {ENAMETOOLONG, "the path is too long"},
        {ENOMEM, "out of memory"},
    };
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++) {
        if (causes[i].error == error)
            return causes[i].cause;
    }
    return strerror(error);
}

kn_file_kind kn_file_identify(const char *path, kn_file_id *id)
{
    struct stat status;
    if (stat(*path ? path : ".", &status) != 0) {
        if (id)
            *id = (kn_file_id){""};
        return KN_NO_FILE;
    }
    if (id) {
        snprintf(id->text, sizeof id->text, "%llx:%llx", (unsigned long long)status.st_dev,
                 (unsigned long long)status.st_ino);
    }
    if (S_ISDIR(status.st_mode))
        return KN_FOLDER;
    return S_ISREG(status.st_mode) ? KN_REGULAR_FILE : KN_SPECIAL_FILE;
}
