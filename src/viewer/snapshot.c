#include "viewer/snapshot.h"

#include "base/path.h"
#include "image/png_save.h"
#include "output/file_names.h"
#include "viewer/atlas.h"

#include <string.h>

static const char *stem_for(kn_arena *arena, const kn_viewer *viewer)
{
    const char *file = kn_path_stem(arena, viewer->browser.current->name);
    const char *clip = kn_viewer_clip(viewer)->name;
    const char *name = viewer->view == KN_VIEW_ATLAS
                           ? kn_arena_printf(arena, "%s-atlas-%zu", file, viewer->page)
                           : kn_arena_printf(arena, "%s%s%s-%04zu", file, clip ? "-" : "",
                                             clip ? clip : "", kn_timebar_current(&viewer->head));
    char *flat = kn_arena_string(arena, name);
    for (char *slash = flat; (slash = strpbrk(slash, "/\\"));)
        *slash = '-';
    return kn_safe_path(arena, flat, NULL);
}

static const char *unused_path(kn_arena *arena, const char *folder, const char *stem)
{
    const char *base = kn_path_join(arena, folder, stem);
    const char *path = kn_arena_printf(arena, "%s.png", base);
    for (size_t copy = 2; kn_file_status_of(path).kind != KN_NO_FILE; copy++)
        path = kn_arena_printf(arena, "%s-%zu.png", base, copy);
    return path;
}

static void save(kn_viewer *viewer, const char *folder, const kn_image *picture)
{
    kn_arena arena = {0};
    const char *path = unused_path(&arena, folder, stem_for(&arena, viewer));
    int error = kn_png_save(path, picture);
    if (error)
        kn_viewer_notify(viewer, "Cannot save %s: %s", path, kn_error_text(error));
    else
        kn_viewer_notify(viewer, "Saved %s", path);
    kn_arena_free(&arena);
}

void kn_viewer_save(kn_viewer *viewer, const char *folder)
{
    if (viewer->view != KN_VIEW_ATLAS) {
        save(viewer, folder, kn_viewer_picture(viewer));
        return;
    }
    const kn_texture *texture = kn_atlas_texture(viewer);
    const kn_image *pixels = kn_texture_acquire(viewer->textures, texture, KN_STRAIGHT);
    if (!pixels) {
        kn_viewer_notify(viewer, "Cannot save a texture that cannot be read");
        return;
    }
    save(viewer, folder, pixels);
    kn_texture_release(viewer->textures, pixels);
}
