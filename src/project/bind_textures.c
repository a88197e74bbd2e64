/* Ties a sheet to its textures: finds each, measures it, and checks that the frames lie inside. */
#include "project/store.h"

#include "base/limits.h"
#include "base/names.h"
#include "base/path.h"
#include "base/text.h"
#include "project/texture_search.h"
#include "reader/sheet_reader.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* A suggestion is costly, and a sheet may have any number of pages. */
enum { LARGEST_RESOLUTION_FACTOR = 4, MOST_PAGES_SEARCHED = 100, MOST_TIES_LISTED = 4 };
enum { LARGEST_STRETCH = 16 };

typedef struct {
    kn_file *file;
    const kn_load_options *options;
    kn_locator locator;
    kn_project *project;
    bool verifies;
    kn_map measured; /* textures by path */
} binding;

/* The named texture without its folder, or in another format: projects move and convert their
 * pictures, and leave the sheet as it is. */
static const char *find_substitute(const binding *it, const char *expected)
{
    char *stem = kn_arena_string(it->locator.arena, kn_path_name(expected));
    stem[strcspn(stem, "?")] = '\0'; /* a web game's mark against caching */
    stem[strlen(stem) - kn_picture_suffix_length(stem)] = '\0';
    const char *name = NULL;
    kn_location location = kn_locate_by_stem(&it->locator, stem, &name);
    return location.found ? location.path : NULL;
}

/* Returns a picture that will do in its place, or NULL. */
static const char *report_missing(const binding *it, const kn_texture *texture,
                                  const char *expected)
{
    bool searches = it->file->pages.count <= MOST_PAGES_SEARCHED;
    const char *substitute = searches && texture->name ? find_substitute(it, expected) : NULL;
    const char *nearest = substitute ? kn_path_name(substitute) : NULL;
    if (searches && !nearest)
        nearest = kn_nearest_file(it->locator.index, expected);
    kn_suggestion advice = {"; name it with --texture FILE, or its folder with --search DIR"};
    kn_diags_add(&it->file->diags, texture->place, KN_RULE_TEXTURE_MISSING,
                 texture->name ? "texture '%s' is missing%s"
                               : "the sheet names no texture, and there is no '%s'%s",
                 texture->name ? texture->name : expected,
                 nearest ? kn_suggest(nearest).text : advice.text)
        ->drops_data = !substitute;
    return substitute;
}

static kn_texture_search search_for(const binding *it, const kn_page *page)
{
    kn_texture_search search = {it->project, &it->locator, .page = page};
    for (size_t i = 0; i < page->frame_count; i++) {
        const kn_frame *frame = it->file->frames.items[page->first_frame + i];
        if (frame->broken)
            continue;
        search.width = KN_MAX(search.width, frame->whole.x + kn_frame_packed_width(frame));
        search.height = KN_MAX(search.height, frame->whole.y + kn_frame_packed_height(frame));
    }
    return search;
}

/* The stem can stand for only one of several pages, and there is no telling which. */
static const char *picture_with_stem(const binding *it, const kn_page *page)
{
    if (!page->texture.name || it->file->pages.count != 1)
        return NULL;
    const char *stem = kn_path_stem(it->locator.arena, it->file->path);
    kn_location location = kn_locate_by_stem(&it->locator, stem, &(const char *){NULL});
    return location.found ? location.path : NULL;
}

static const char *take_from_elsewhere(const binding *it, const kn_page *page, const char *name,
                                       const char *path)
{
    kn_report_location(&it->file->diags, page->texture.place, name,
                       (kn_location){KN_FOUND_ELSEWHERE, .path = path}, KN_RULE_TEXTURE_CASE);
    return path;
}

static const char *take_renamed(const binding *it, const kn_page *page, const char *path)
{
    const kn_texture *texture = &page->texture;
    if (strcmp(kn_path_name(path), kn_path_name(texture->name)) == 0)
        return take_from_elsewhere(it, page, texture->name, path);
    kn_diags_add(&it->file->diags, texture->place, KN_RULE_TEXTURE_RENAMED,
                 "texture '%s' is missing, but '%s' has the sheet's name; did you mean that?",
                 texture->name, kn_path_name(path));
    return path;
}

static void report_tie(const binding *it, const kn_page *page, const char *name,
                       const kn_strings *tied)
{
    kn_text list = {0};
    for (size_t i = 0; i < KN_MIN(tied->count, (size_t)MOST_TIES_LISTED); i++)
        kn_text_printf(&list, "%s'%s'", i ? ", " : "", tied->items[i]);
    if (tied->count > MOST_TIES_LISTED)
        kn_text_printf(&list, " and %zu more", tied->count - MOST_TIES_LISTED);
    kn_diags_add(&it->file->diags, page->texture.place, KN_RULE_TEXTURE_MISSING,
                 "texture '%s' is not at that path, and could be any of %s; give the right one's "
                 "folder with --search DIR",
                 name, list.bytes);
    kn_text_free(&list);
}

/* By its name, or else by the sheet's. True if that has settled it, be it with a tie. */
static bool seek_by_name(const binding *it, const kn_texture_search *search, const char *name,
                         const char **path)
{
    const kn_page *page = search->page;
    kn_strings nearest = {0};
    kn_textures_by_name(search, name, &nearest);
    size_t count = nearest.count;
    if (count == 1) {
        *path = take_from_elsewhere(it, page, name, nearest.items[0]);
    } else if (count) {
        report_tie(it, page, name, &nearest);
    } else if (page->texture.name && it->file->pages.count == 1) {
        kn_arena *arena = it->locator.arena;
        kn_textures_by_name(search,
                            kn_arena_printf(arena, "%s.png", kn_path_stem(arena, it->file->path)),
                            &nearest);
        *path = nearest.count == 1 ? take_renamed(it, page, nearest.items[0]) : NULL;
    }
    KN_VECTOR_FREE(&nearest);
    return count || *path;
}

static const char *find_texture(const binding *it, const kn_page *page)
{
    kn_file *file = it->file;
    const kn_texture *texture = &page->texture;
    const char *name = texture->name;
    kn_location location =
        name ? kn_locate(&it->locator, name)
             : kn_locate_by_stem(&it->locator, kn_path_stem(it->locator.arena, file->path), &name);
    if (location.found) {
        kn_report_location(&file->diags, texture->place, name, location, KN_RULE_TEXTURE_CASE);
        return location.path;
    }
    if (page->name_is_faulty)
        return NULL;

    kn_texture_search search = search_for(it, page);
    const char *path = it->project ? kn_texture_above(&search, location.spelling) : NULL;
    if (path)
        return take_from_elsewhere(it, page, name, path);
    if ((path = picture_with_stem(it, page)))
        return take_renamed(it, page, path);
    if (it->project && seek_by_name(it, &search, location.spelling, &path))
        return path;
    return report_missing(it, texture, location.path);
}

/* A sheet that was copied under a new name still names the old picture, and engines that are told
 * the picture in code never notice. */
static const char *better_fit(const binding *it, const kn_page *page, size_t earlier_reports)
{
    const kn_texture *texture = &page->texture;
    kn_texture_search needs = search_for(it, page);
    if (!texture->info.width ||
        (needs.width <= texture->info.width && needs.height <= texture->info.height))
        return NULL;
    const char *path = picture_with_stem(it, page);
    kn_image_info info = {0};
    if (!path || !kn_image_inspect(path, &texture->key, false, &info, &(kn_image_error){0}) ||
        info.width < needs.width || info.height < needs.height)
        return NULL;
    /* What was said of the other picture no longer matters. */
    it->file->diags.list.count = earlier_reports;
    kn_diags_add(&it->file->diags, texture->place, KN_RULE_TEXTURE_RENAMED,
                 "the frames do not fit '%s', but fit '%s', which has the sheet's name; did you "
                 "mean that?",
                 texture->name, kn_path_name(path));
    return path;
}

static const char *overriding_texture(const binding *it, const kn_texture *texture)
{
    const char *path = it->options->texture;
    if (kn_is_file(path))
        return path;
    kn_diags_add(&it->file->diags, texture->place, KN_RULE_TEXTURE_MISSING,
                 "texture '%s', given with --texture, is missing%s", path,
                 kn_suggest(kn_nearest_file(it->locator.index, path)).text);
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
static const char *harm_of_declared_size(const kn_page *page, kn_frame *const *frames,
                                         bool *drops_data)
{
    const kn_image_info *real = &page->texture.info;
    if (!page->declared_width ||
        (page->declared_width == real->width && page->declared_height == real->height))
        return NULL;
    bool fit_declared = true;
    bool fit_real = true;
    for (size_t i = 0; i < page->frame_count; i++) {
        fit_declared = fit_declared && fits(frames[i], page->declared_width, page->declared_height);
        fit_real = fit_real && fits(frames[i], real->width, real->height);
    }
    *drops_data = fit_declared && !fit_real;
    if (*drops_data)
        return "frames fall outside it";
    for (int factor = 2; factor <= LARGEST_RESOLUTION_FACTOR; factor++) {
        if (page->declared_width * factor == real->width &&
            page->declared_height * factor == real->height)
            return "it seems to be for another resolution";
    }
    return page->size_use == KN_SIZE_MAPS_POLYGONS ? "the engine maps polygons by the declared size"
                                                   : NULL;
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

static bool is_next_power_of_two(int side, double declared)
{
    return !(side & (side - 1)) && side >= declared && side < 2 * declared;
}

/* The picture has kept its shape, is not merely padded, and its size is not one that is an error in
 * any sheet. */
static bool seems_resized(const kn_file *file, const kn_page *page)
{
    kn_frame *const *frames = file->frames.items + page->first_frame;
    const kn_image_info *real = &page->texture.info;
    double width = page->declared_width;
    double height = page->declared_height;
    return fabs(real->width * height - real->height * width) < fmax(width, height) &&
           !(is_next_power_of_two(real->width, width) &&
             is_next_power_of_two(real->height, height)) &&
           !harm_of_declared_size(page, frames, &(bool){false});
}

/* An atlas of either kind is wrong in libGDX once its picture is resized, and in Spine once it has
 * any other size. Only a resized one is stretched where the kind is in doubt. */
static void stretch_to_declared_size(kn_file *file, kn_page *page)
{
    kn_texture *texture = &page->texture;
    int width = kn_whole_pixels(page->declared_width);
    int height = kn_whole_pixels(page->declared_height);
    kn_image_info real = texture->info;
    if (page->size_use < KN_SIZE_MAY_STRETCH || width < 1 || height < 1 ||
        (width == real.width && height == real.height) ||
        width > KN_MIN(real.width * LARGEST_STRETCH, KN_MAX_PICTURE_SIDE) ||
        height > KN_MIN(real.height * LARGEST_STRETCH, KN_MAX_PICTURE_SIDE))
        return;
    if (page->size_use == KN_SIZE_MAY_STRETCH && !seems_resized(file, page))
        return;
    for (size_t i = 0; i < page->frame_count; i++) {
        if (!fits(file->frames.items[page->first_frame + i], width, height))
            return;
    }
    kn_make_warning(kn_diags_add(
        &file->diags, page->declared_place, KN_RULE_TEXTURE_SIZE_MISMATCH,
        "the sheet declares %dx%d, but '%s' is %dx%d; Spine's runtimes stretch it to fit, as kineo "
        "does, but libGDX cuts the wrong pixels; export both again",
        width, height, kn_path_name(texture->path), real.width, real.height));
    kn_texture_stretch(&file->arena, texture, width, height);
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
            ->drops_data = explained;
    }
    for (size_t i = 0; i < page->frame_count; i++) {
        if (fits(frames[i], texture->info.width, texture->info.height))
            continue;
        if (!explained)
            report_out_of_bounds(file, frames[i]);
        frames[i]->broken = true;
    }
}

/* Any number of pages may name one picture, and it is read for the first. */
static void measure(binding *it, kn_texture *texture)
{
    kn_file *file = it->file;
    const kn_texture *earlier =
        file->pages.count > 1 ? kn_map_add(&it->measured, texture->path, texture) : NULL;
    earlier = earlier && earlier->source ? earlier->source : earlier; /* from before a stretch */
    if (earlier) {
        texture->readable = earlier->readable;
        texture->info = earlier->info;
        return;
    }
    kn_image_error error;
    texture->readable =
        kn_image_inspect(texture->path, &texture->key, it->verifies, &texture->info, &error);
    if (texture->readable)
        return;
    kn_texture_report(texture, &error, &file->diags);
    if (error.fault != KN_IMAGE_UNSUPPORTED)
        texture->info.width = texture->info.height = 0;
}

static void find_and_measure(binding *it, kn_page *page, bool is_first)
{
    kn_texture *texture = &page->texture;
    size_t reports = it->file->diags.list.count;
    bool overridden = it->options->texture && is_first;
    const char *path = overridden ? overriding_texture(it, texture) : find_texture(it, page);
    if (!path)
        return;
    texture->path = kn_arena_string(&it->file->arena, path);
    measure(it, texture);
    if (!overridden && (path = better_fit(it, page, reports))) {
        texture->path = kn_arena_string(&it->file->arena, path);
        measure(it, texture);
    }
    if (texture->readable && page->frame_count)
        stretch_to_declared_size(it->file, page);
    if (texture->info.width && page->frame_count)
        check_bounds(it->file, page);
}

void kn_bind_textures(kn_file *file, const kn_load_options *options, kn_folder_index *folders,
                      kn_project *project, bool verifies)
{
    kn_arena scratch = {0};
    binding it = {file,
                  options,
                  {folders, &scratch, file->path, options->search, options->search_count},
                  project,
                  .verifies = verifies};
    for (size_t i = 0; i < file->pages.count; i++) {
        kn_texture *texture = &file->pages.items[i]->texture;
        texture->key = options->texture_key;
        /* Pages that stretch one picture to one size have the same pixels; supplied ones do not. */
        size_t supplier = texture->decode ? i + 1 : 0;
        /* The reader of a plain picture, or of a file that holds its pixels, has done this. */
        if (!texture->path && !file->pages.items[i]->is_settled)
            find_and_measure(&it, file->pages.items[i], i == 0);
        if (texture->readable)
            texture->identity =
                kn_arena_printf(&file->arena, "%" PRIx64 " %d %zu %dx%d %s",
                                texture->info.file.stamp, texture->premultiplied, supplier,
                                texture->info.width, texture->info.height, texture->path);
        kn_arena_free(&scratch);
    }
    kn_map_free(&it.measured);
}
