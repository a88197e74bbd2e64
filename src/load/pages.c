#include "load/pages.h"

#include "base/names.h"
#include "base/path.h"
#include "load/locate.h"

#include <string.h>

/* A suggestion costs a listing of the folder, and a sheet may have any number of pages. */
enum { LARGEST_RESOLUTION_FACTOR = 4, MOST_PAGES_SEARCHED = 100 };

/* A picture with that stem; one in the right letter case is preferred to any other. */
static kn_location locate_by_stem(kn_file *file, const char *stem, const kn_load_options *options,
                                  const char **name)
{
    static const char *const suffixes[] = {".png",  ".pvr.ccz", ".pvr.gz", ".pvr",
                                           ".webp", ".jpg",     ".jpeg",   ".pkm"};
    kn_location best = {0};
    for (size_t i = 0; i < KN_COUNT(suffixes) && best.found != KN_FOUND; i++) {
        const char *candidate = kn_arena_printf(&file->arena, "%s%s", stem, suffixes[i]);
        kn_location location = kn_locate(&file->arena, file->path, candidate, options);
        if (!i || location.found == KN_FOUND || (location.found && !best.found)) {
            best = location;
            *name = candidate;
        }
    }
    return best;
}

/* The named texture without its folder, or in another format: projects move and convert their
 * pictures, and leave the sheet as it is. */
static const char *find_stand_in(kn_file *file, const char *expected,
                                 const kn_load_options *options)
{
    char *stem = kn_arena_string(&file->arena, kn_path_name(expected));
    stem[strcspn(stem, "?")] = '\0'; /* a web game's mark against caching */
    stem[strlen(stem) - kn_picture_suffix_length(stem)] = '\0';
    const char *name = NULL;
    kn_location location = locate_by_stem(file, stem, options, &name);
    return location.found ? location.path : NULL;
}

/* Returns a picture that will do in its place, or NULL. */
static const char *report_missing(kn_file *file, const kn_texture *texture, const char *expected,
                                  const kn_load_options *options)
{
    bool searches = file->pages.count <= MOST_PAGES_SEARCHED;
    const char *stand_in =
        searches && texture->name ? find_stand_in(file, expected, options) : NULL;
    const char *nearest = stand_in ? kn_path_name(stand_in) : NULL;
    if (searches && !nearest)
        nearest = kn_nearest_file(&file->arena, expected);
    kn_suggestion advice = {"; name it with --texture FILE, or its folder with --search DIR"};
    kn_diags_add(&file->diags, texture->place, KN_RULE_TEXTURE_MISSING,
                 texture->name ? "texture '%s' is missing%s"
                               : "the sheet names no texture, and there is no '%s'%s",
                 texture->name ? texture->name : expected,
                 nearest ? kn_suggest(nearest).text : advice.text)
        ->loses = !stand_in;
    return stand_in;
}

static const char *find_texture(kn_file *file, const kn_page *page, const kn_load_options *options)
{
    const kn_texture *texture = &page->texture;
    const char *name = texture->name;
    const char *stem = kn_path_stem(&file->arena, file->path);
    kn_location location = name ? kn_locate(&file->arena, file->path, name, options)
                                : locate_by_stem(file, stem, options, &name);
    if (location.found) {
        kn_report_location(&file->diags, texture->place, name, location, KN_RULE_TEXTURE_CASE);
        return location.path;
    }

    if (page->name_is_faulty)
        return NULL;

    /* The stem can stand for only one of several pages, and there is no telling which. */
    kn_location by_stem = {0};
    if (texture->name && file->pages.count == 1)
        by_stem = locate_by_stem(file, stem, options, &name);
    if (!by_stem.found)
        return report_missing(file, texture, location.path, options);
    kn_diags_add(&file->diags, texture->place, KN_RULE_TEXTURE_RENAMED,
                 "texture '%s' is missing, but '%s' has the sheet's name; did you mean that?",
                 texture->name, kn_path_name(by_stem.path));
    return by_stem.path;
}

static const char *overriding_texture(kn_file *file, const kn_texture *texture, const char *path)
{
    if (kn_is_file(path))
        return kn_arena_string(&file->arena, path);
    kn_diags_add(&file->diags, texture->place, KN_RULE_TEXTURE_MISSING,
                 "texture '%s', given with --texture, is missing%s", path,
                 kn_suggest(kn_nearest_file(&file->arena, path)).text);
    return NULL;
}

static bool fits(const kn_frame *frame, double texture_width, double texture_height)
{
    const kn_cut *cut = &frame->whole;

    return frame->broken ||
           (cut->x >= 0 && cut->y >= 0 && cut->x + kn_frame_packed_width(frame) <= texture_width &&
            cut->y + kn_frame_packed_height(frame) <= texture_height);
}

/* Why a wrong declared size matters, or NULL: most stale sizes are harmless. */
static const char *harm_of_declared_size(const kn_page *page, kn_frame *const *frames, bool *loses)
{
    const kn_image_info *real = &page->texture.info;
    if (!page->declared_width ||
        (page->declared_width == real->width && page->declared_height == real->height))
        return NULL;
    bool fit_declared = true;
    bool fit_real = true;
    bool polygons = false;
    for (size_t i = 0; i < page->frame_count; i++) {
        fit_declared = fit_declared && fits(frames[i], page->declared_width, page->declared_height);
        fit_real = fit_real && fits(frames[i], real->width, real->height);
        polygons = polygons || frames[i]->mesh;
    }
    *loses = fit_declared && !fit_real;
    if (*loses)
        return "frames fall outside it";
    for (int factor = 2; factor <= LARGEST_RESOLUTION_FACTOR; factor++) {
        if (page->declared_width * factor == real->width &&
            page->declared_height * factor == real->height)
            return "it seems to be for another resolution";
    }
    return polygons ? "the engine maps polygons by the declared size" : NULL;
}

static void report_out_of_bounds(kn_file *file, const kn_frame *frame)
{

    const kn_texture *texture = frame->texture;
    kn_diags_add(
        &file->diags, frame->place, KN_RULE_FRAME_OUT_OF_BOUNDS,
        "frame '%s' takes up %dx%d at (%d, %d)%s, which is outside '%s' (%dx%d); export both again",
        frame->name, kn_frame_packed_width(frame), kn_frame_packed_height(frame), frame->whole.x,
        frame->whole.y, kn_frame_lies_sideways(frame) ? " when rotated" : "",
        kn_path_name(texture->path), texture->info.width, texture->info.height);
}

static void check_bounds(kn_file *file, const kn_page *page)
{
    const kn_texture *texture = &page->texture;
    kn_frame *const *frames = file->frames.items + page->first_frame;
    bool explained = false;
    const char *harm = harm_of_declared_size(page, frames, &explained);
    if (harm) {
        kn_diags_add(&file->diags, page->declared_place, KN_RULE_TEXTURE_SIZE_MISMATCH,
                     "the sheet declares %gx%g, but '%s' is %dx%d, and %s; export both again",
                     page->declared_width, page->declared_height, kn_path_name(texture->path),
                     texture->info.width, texture->info.height, harm)
            ->loses = explained;
    }
    for (size_t i = 0; i < page->frame_count; i++) {
        if (fits(frames[i], texture->info.width, texture->info.height))
            continue;
        if (!explained)
            report_out_of_bounds(file, frames[i]);
        frames[i]->broken = true;
    }
}

/* Any number of pages may name one picture, and it is read for the first. `seen` is by path. */
static void measure(kn_file *file, kn_texture *texture, bool verifies, kn_map *seen)
{
    const kn_texture *earlier =
        file->pages.count > 1 ? kn_map_add(seen, texture->path, texture) : NULL;
    if (earlier) {
        texture->readable = earlier->readable;
        texture->info = earlier->info;
        return;
    }
    kn_image_error error;
    texture->readable =
        kn_image_inspect(texture->path, &texture->key, verifies, &texture->info, &error);
    if (texture->readable)
        return;
    kn_texture_report(texture, &error, &file->diags);
    if (error.fault != KN_IMAGE_UNSUPPORTED)
        texture->info.width = texture->info.height = 0;
}

static void settle_page(kn_file *file, kn_page *page, const kn_load_options *options, kn_map *seen)
{
    kn_texture *texture = &page->texture;
    texture->key = options->texture_key;
    if (texture->path)
        return; /* a plain picture, which its reader has measured */
    texture->path = options->texture && page == file->pages.items[0]
                        ? overriding_texture(file, texture, options->texture)
                        : find_texture(file, page, options);
    if (!texture->path)
        return;

    measure(file, texture, options->verify_textures, seen);
    if (texture->info.width && page->frame_count)
        check_bounds(file, page);
}

void kn_settle_pages(kn_file *file, const kn_load_options *options)
{
    kn_map seen = {0};
    for (size_t i = 0; i < file->pages.count; i++)
        settle_page(file, file->pages.items[i], options, &seen);
    kn_map_free(&seen);
}
