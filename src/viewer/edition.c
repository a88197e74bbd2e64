#include "viewer/edition.h"

#include "base/path.h"
#include "load/catalog.h"

#include <string.h>

static void choose_shows(kn_edition *edition, const kn_selection *selection)
{
    kn_select(&edition->arena, edition->assets, selection, &edition->shows);
    if (edition->shows.count && !edition->shows.items[0].animation) {
        const char *everything = "*";
        kn_selection animations = *selection;
        animations.animations = (kn_strings){&everything, 1, 1};
        kn_select(&edition->arena, edition->assets, &animations, &edition->shows);
    }
    size_t kept = 0;
    for (size_t i = 0; i < edition->shows.count; i++) {
        int width = 0;
        int height = 0;
        if (kn_show_size(&edition->shows.items[i], &width, &height, &edition->diags))
            edition->shows.items[kept++] = edition->shows.items[i];
    }
    edition->shows.count = kept;
}

kn_edition *kn_edition_load(kn_file_request request, const kn_strings *named,
                            const kn_load_options *options, const kn_selection *selection)
{
    kn_edition *edition = kn_alloc(1, sizeof *edition);
    edition->catalog = kn_catalog_create(options, named->items, named->count);
    edition->assets = kn_assets_load(request, edition->catalog, &edition->diags);
    edition->textures = kn_texture_cache_create(edition->assets->textures.count, KN_TEXTURE_BUDGET);
    choose_shows(edition, selection);
    kn_diags_sort(&edition->diags);
    return edition;
}

void kn_edition_destroy(kn_edition *edition)
{
    if (!edition)
        return;
    kn_diags_free(&edition->diags);
    kn_texture_cache_destroy(edition->textures);
    KN_VECTOR_FREE(&edition->shows);
    kn_arena_free(&edition->arena);
    kn_assets_destroy(edition->assets);
    kn_catalog_destroy(edition->catalog);
    free(edition);
}

size_t kn_edition_losses(const kn_edition *edition)
{
    size_t count = 0;
    for (size_t i = 0; i < edition->diags.list.count; i++)
        count += edition->diags.list.items[i].loses;
    return count;
}

size_t kn_edition_find(const kn_edition *edition, const char *name, size_t otherwise)
{
    for (size_t i = 0; i < edition->shows.count; i++) {
        const char *other = edition->shows.items[i].name;
        if (name && other ? strcmp(name, other) == 0 : name == other)
            return i;
    }
    return otherwise;
}

bool kn_edition_warm(kn_edition *edition)
{
    if (edition->textures_warmed == edition->assets->textures.count)
        return false;
    const kn_texture *texture = edition->assets->textures.items[edition->textures_warmed++];
    size_t bytes = (size_t)texture->info.width * (size_t)texture->info.height * 4;
    const kn_show *first = &edition->shows.items[0];
    kn_alpha alpha =
        first->animation && !first->look.background[3] ? KN_STRAIGHT : KN_PREMULTIPLIED;
    if (kn_texture_cache_bytes(edition->textures) + bytes <= KN_TEXTURE_BUDGET &&
        kn_texture_acquire(edition->textures, texture, alpha))
        kn_texture_release(edition->textures, texture, alpha);
    return true;
}

static void watch_file(kn_arena *scratch, const kn_file *file, kn_watch *watch)
{
    kn_watch_add(watch, file->path);
    const char *folder = kn_path_folder(scratch, file->path);
    for (size_t i = 0; i < file->pages.count; i++) {
        const kn_texture *texture = &file->pages.items[i]->texture;
        if (texture->path)
            kn_watch_add(watch, texture->path);
        else if (texture->name)
            kn_watch_add(watch, kn_path_join(scratch, folder, texture->name));
    }
    for (size_t i = 0; i < file->references.count; i++) {
        const kn_reference *reference = file->references.items[i];
        if (!reference->file)
            kn_watch_add(watch, kn_path_join(scratch, folder, reference->name));
    }
}

void kn_edition_watch(const kn_edition *edition, kn_watch *watch)
{
    kn_arena scratch = {0};
    for (size_t i = 0; i < edition->assets->files.count; i++)
        watch_file(&scratch, edition->assets->files.items[i], watch);
    kn_arena_free(&scratch);
}
