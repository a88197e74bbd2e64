#include "viewer/watch.h"

#include "platform/file.h"

/* A folder of thousands of pictures is looked at in turns, so that waiting stays cheap. */
enum { MOST_FILES_A_LOOK = 500, MOST_UNSETTLED_LOOKS = 3 };

void kn_watch_add(kn_watch *watch, const char *path)
{
    if (kn_map_get(&watch->paths, path))
        return;
    kn_watched file = {kn_arena_string(&watch->arena, path), kn_file_status_of(path).stamp};
    kn_map_put(&watch->paths, file.path, file.path);
    KN_PUSH(&watch->files, file);
}

static bool restamp(kn_watch *watch, size_t count)
{
    bool changed = false;
    for (size_t i = 0; i < count; i++) {
        kn_watched *file = &watch->files.items[watch->next++ % watch->files.count];
        uint64_t stamp = kn_file_status_of(file->path).stamp;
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
