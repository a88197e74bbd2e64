/* libFuzzer target: any bytes as a sheet, an animation file or a scene. Each frame that loads is
 * unpacked, and a scene runs for some ticks. The input is written to the current folder, where
 * tests/fuzz/run puts the samples for it to refer to. Where a format needs a suffix, the
 * variable INPUTS gives the names to try, with colons between them. */
#include "fuzz.h"
#include "player/clip.h"
#include "project/link.h"
#include "render/copy.h"

#include <fcntl.h>
#include <math.h>
#include <unistd.h>

/* More is legal, but only slows the search. */
enum { MOST_PIXELS = 1 << 14, MOST_FRAMES = 8, MOST_SECONDS = 10 };

/* Decoding is the target "image"'s to explore, so here it is done once for frames in a row. */
static void unpack(const kn_frame *frame, const kn_texture **decoded, kn_image *pixels)
{
    const kn_cut *cut = &frame->whole;
    if (KN_MAX(cut->source_width, 1) * KN_MAX(cut->source_height, 1) > MOST_PIXELS)
        return;
    if (*decoded != frame->texture) {
        kn_image_free(pixels);
        *decoded = frame->texture;
        kn_texture_decode(frame->texture, pixels, &(kn_image_error){0});
    }
    kn_image picture = {0};
    kn_draw_list list = {0};
    if (pixels->pixels) {
        kn_draw_unpacked(frame, false, &list);
        require(kn_image_resize(&picture, list.width, list.height));
        kn_copy_frame(&list.copy, pixels, &picture);
    }
    kn_draw_list_free(&list);
    kn_image_free(&picture);
}

static void check_animation(const kn_animation *animation)
{
    require(animation->name && animation->step_count && animation->loops >= KN_LOOP_FOR_EVER);
    require(animation->delay_per_unit >= 0 && isfinite(kn_animation_pass_seconds(animation)));
    for (size_t i = 0; i < animation->step_count; i++)
        require(animation->steps[i].delay_units >= 0);
    if (animation->tree && kn_animation_pass_seconds(animation) < MOST_SECONDS) {
        kn_arena arena = {0};
        kn_playback playback = {.fps = 7, .speed = 1};
        kn_clip clip = kn_clip_of_animation(&arena, animation, &playback, &(kn_appearance){0});
        require(clip.canvas.width > 0 && clip.canvas.height > 0);
        kn_arena_free(&arena);
    }
}

static void check_assets(const kn_assets *assets, kn_diags *diags)
{
    require(kn_assets_file(assets)->outcome == KN_FILE_READ || diags->list.count);
    const kn_texture *decoded = NULL;
    kn_image pixels = {0};
    for (size_t i = 0; i < KN_MIN(assets->frames.count, (size_t)MOST_FRAMES); i++) {
        const kn_frame *frame = kn_frame_cache_at(&assets->frames, i);
        if (kn_frame_has_pixels(frame))
            unpack(frame, &decoded, &pixels);
        else
            require(diags->list.count);
    }
    kn_image_free(&pixels);
    const kn_animations *animations = kn_assets_animations(assets);
    for (size_t i = 0; i < animations->count; i++)
        check_animation(animations->items[i]);
    if (assets->scene)
        run_scene(assets->scene, diags);
}

/* In place, since ext4 waits for the disk when a file is replaced or emptied first. */
static void overwrite(const char *name, const uint8_t *data, size_t size)
{
    int file = open(name, O_WRONLY | O_CREAT, 0600);
    require(write(file, data, size) == (ssize_t)size && ftruncate(file, (off_t)size) == 0);
    close(file);
}

static void load(const char *name, const uint8_t *data, size_t size)
{
    /* A wide spacing keeps the cells of a large picture few. A grid hides Phaser's packs. */
    kn_load_options options = {0};
    if (strcmp(name, "input") == 0)
        options.grid = (kn_grid){.width = 4, .height = 4, .spacing = {500, 500}};

    overwrite(name, data, size);
    kn_diags diags = {0};
    kn_project *project = kn_project_create(&options, 1, false);
    kn_assets *assets = kn_link(project, (kn_file_request){.path = name});
    kn_assets_report(assets, &diags);
    check_assets(assets, &diags);
    kn_assets_release(assets);
    kn_project_release(project);
    kn_diags_free(&diags);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *given = getenv("INPUTS");
    char *names = kn_copy_string(given ? given : "input");
    for (char *rest = names, *name; (name = strsep(&rest, ":"));)
        load(name, data, size);
    free(names);
    return 0;
}
