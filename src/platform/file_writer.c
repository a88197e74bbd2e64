#include "platform/file_writer.h"

#include "platform/file.h"
#include "platform/paths.h"
#include "platform/system.h"
#include "platform/threads.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include <unistd.h>

enum { COPY_BYTES = 16 << 10 };

/* The writers that have a temporary file, so that a program which must stop can remove them. */
static struct {
    kn_lock lock;
    kn_file_writer *first;
    atomic_int starting; /* writers that may have a file and are not on the list yet */
    atomic_bool closed;
} unfinished = {.lock = KN_LOCK_INITIALIZER};

static int make_folders_of(char *path)
{
    for (char *slash = strchr(path + kn_root_length(path), '/'); slash;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        int error = kn_make_folder(path);
        bool missing = error && error != EEXIST && !kn_is_folder(path);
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
        int error = kn_open_to_write(temporary, true, descriptor);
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

static void begin_temporary(kn_file_writer *writer)
{
    unfinished.starting++;
    writer->error = unfinished.closed
                        ? ECANCELED
                        : create_beside(writer->target, writer->temporary, &writer->descriptor);
    if (!writer->error) {
        kn_lock_acquire(&unfinished.lock);
        writer->next = unfinished.first;
        unfinished.first = writer;
        kn_lock_release(&unfinished.lock);
    }
    unfinished.starting--;
}

static void forget_temporary(const kn_file_writer *writer)
{
    kn_lock_acquire(&unfinished.lock);
    kn_file_writer **link = &unfinished.first;
    while (*link != writer)
        link = &(*link)->next;
    *link = writer->next;
    kn_lock_release(&unfinished.lock);
}

void kn_file_abandon_all(void)
{
    unfinished.closed = true;
    while (unfinished.starting)
        sched_yield();
    kn_lock_acquire(&unfinished.lock);
    for (const kn_file_writer *writer = unfinished.first; writer; writer = writer->next)
        kn_remove_file(writer->temporary);
}

static int copy_spool(FILE *spool, const char *path)
{
    int descriptor = -1;
    int error = kn_open_to_write(path, false, &descriptor);
    if (error)
        return error;
    error = fseek(spool, 0, SEEK_SET) == 0 ? 0 : errno;
    uint8_t chunk[COPY_BYTES];
    for (size_t size; !error && (size = fread(chunk, 1, sizeof chunk, spool));)
        error = write_all(descriptor, chunk, size);
    close(descriptor);
    return !error && ferror(spool) ? EIO : error;
}

static void begin(kn_file_writer *writer, const char *path, bool writes_through)
{
    writer->path = path;
    writer->descriptor = -1;
    writer->temporary[0] = '\0';
    writer->spool = NULL;
    if (kn_is_device(path)) {
        writer->error = kn_open_to_write(path, false, &writer->descriptor);
    } else if (writes_through && kn_file_status_of(path).kind == KN_SPECIAL_FILE) {
        writer->spool = tmpfile();
        writer->descriptor = writer->spool ? dup(fileno(writer->spool)) : -1;
        writer->error = writer->descriptor < 0 ? errno : 0;
    } else {
        writer->error =
            snprintf(writer->target, PATH_MAX, "%s", path) < PATH_MAX ? 0 : ENAMETOOLONG;
        if (!writer->error && writes_through)
            writer->error = kn_follow_links(writer->target);
        if (!writer->error)
            begin_temporary(writer);
    }
}

void kn_file_begin(kn_file_writer *writer, const char *path)
{
    begin(writer, path, true);
}

void kn_file_use_standard_output(kn_file_writer *writer)
{
    *writer = (kn_file_writer){.path = "standard output", .descriptor = STDOUT_FILENO};
#ifdef F_SETPIPE_SZ
    /* Linux allows anyone this much. With the usual 64 KiB, the two ends keep waking each other. */
    fcntl(STDOUT_FILENO, F_SETPIPE_SZ, 1 << 20);
#endif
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
    if (writer->spool) {
        writer->error = writer->error ? writer->error : copy_spool(writer->spool, writer->path);
        fclose(writer->spool);
    }
    if (!*writer->temporary)
        return writer->error;
    if (!writer->error)
        writer->error = kn_replace_file(writer->temporary, writer->target);
    if (writer->error)
        kn_remove_file(writer->temporary);
    forget_temporary(writer);
    return writer->error;
}

void kn_file_abandon(kn_file_writer *writer)
{
    writer->error = ECANCELED;
    kn_file_finish(writer);
}

static int write_whole(const char *path, const void *data, size_t size, bool writes_through)
{
    kn_file_writer writer;
    begin(&writer, path, writes_through);
    kn_file_append(&writer, data, size);
    return kn_file_finish(&writer);
}

int kn_file_write(const char *path, const void *data, size_t size)
{
    return write_whole(path, data, size, true);
}

int kn_file_replace(const char *path, const void *data, size_t size)
{
    return write_whole(path, data, size, false);
}

void kn_file_set_time(const char *path, bool now)
{
    if (kn_file_status_of(path).kind != KN_SPECIAL_FILE)
        kn_set_file_time(path, now);
}
