#include "platform/file.h"

#include "platform/compiler.h"
#include "platform/system.h"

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
    status.id = kn_file_id_of((uint64_t)file->st_dev, (uint64_t)file->st_ino);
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

int kn_open_to_read(const char *path, int *descriptor, kn_file_status *status)
{
    /* Without O_NONBLOCK, opening a named pipe waits for a writer. */
    *descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    struct stat file;
    if (*descriptor < 0 || fstat(*descriptor, &file) != 0)
        return errno;
    *status = status_from(&file);
    return 0;
}

int kn_open_to_write(const char *path, bool is_new, int *descriptor)
{
    *descriptor = open(path, O_WRONLY | O_CLOEXEC | (is_new ? O_CREAT | O_EXCL : O_APPEND), 0666);
    return *descriptor < 0 ? errno : 0;
}

bool kn_is_device(const char *path)
{
    struct stat status;
    return strncmp(path, "/dev/", strlen("/dev/")) == 0 &&
           strncmp(path, "/dev/shm/", strlen("/dev/shm/")) != 0 && lstat(path, &status) == 0 &&
           !S_ISREG(status.st_mode);
}

int kn_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 ? 0 : errno;
}

int kn_replace_file(const char *from, const char *to)
{
    return rename(from, to) == 0 ? 0 : errno;
}

void kn_remove_file(const char *path)
{
    unlink(path);
}

void kn_set_file_time(const char *path, bool now)
{
    static const struct timespec long_ago[] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = 1}};
    utimensat(AT_FDCWD, path, now ? NULL : long_ago, 0);
}

int kn_follow_links(char path[PATH_MAX])
{
    enum { MOST_LINKS = 40 };
    for (int links = 0; links < MOST_LINKS; links++) {
        char target[PATH_MAX];
        ssize_t length = readlink(path, target, sizeof target);
        if (length <= 0)
            return 0;
        const char *slash = *target == '/' ? NULL : strrchr(path, '/');
        size_t kept = slash ? (size_t)(slash - path) + 1 : 0;
        if (kept + (size_t)length >= PATH_MAX)
            return ENAMETOOLONG;
        memcpy(path + kept, target, (size_t)length);
        path[kept + (size_t)length] = '\0';
    }
    return ELOOP;
}
