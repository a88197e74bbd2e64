#include "viewer/watch.h"

#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

/* A folder of thousands of pictures is looked at in turns, so that waiting stays cheap. */
enum { MOST_FILES_A_LOOK = 500, MOST_UNSETTLED_LOOKS = 3 };

static uint64_t stamp_of(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return 0;
    const int64_t facts[] = {(int64_t)file.st_ino, file.st_size,        file.st_mtim.tv_sec,
                             file.st_mtim.tv_nsec, file.st_ctim.tv_sec, file.st_ctim.tv_nsec};
    return kn_hash(facts, sizeof facts);
}

void kn_watch_add(kn_watch *watch, const char *path)
{
    if (kn_map_get(&watch->paths, path))
        return;
    kn_watched file = {kn_arena_string(&watch->arena, path), stamp_of(path)};
    kn_map_put(&watch->paths, file.path, file.path);
    KN_PUSH(&watch->files, file);
}

static bool restamp(kn_watch *watch, size_t count)
{
    bool changed = false;
    for (size_t i = 0; i < count; i++) {
        kn_watched *file = &watch->files.items[watch->next++ % watch->files.count];
        uint64_t stamp = stamp_of(file->path);
        changed = changed || stamp != file->stamp;
        file->stamp = stamp;
    }
    return changed;
}

bool kn_watch_look(kn_watch *watch)
{
    size_t all = watch->files.count;
    bool changed = restamp(watch, watch->unsettled_looks ? all : KN_MIN(all, MOST_FILES_A_LOOK));
    if (changed && ++watch->unsettled_looks <= MOST_UNSETTLED_LOOKS)
        return false;
    bool due = watch->unsettled_looks > 0;
    watch->unsettled_looks = 0;
    return due;
}

void kn_watch_free(kn_watch *watch)
{
    kn_map_free(&watch->paths);
    KN_VECTOR_FREE(&watch->files);
    kn_arena_free(&watch->arena);
    *watch = (kn_watch){0};
}
