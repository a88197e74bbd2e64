/* libFuzzer target: any bytes as a sheet, an animation file or a scene. Each frame that loads is
 * unpacked, and a scene runs for some ticks. The input is written to the current folder, where
 * tests/fuzz/run puts the samples for it to refer to. Where a format needs a suffix, the
 * variable INPUTS gives the names to try, with colons between them. */
#include "fuzz.h"
#include "platform/file_writer.h"
#include "player/clip.h"
#include "project/link.h"
#include "render/copy.h"

#include <math.h>

/* More is legal, but only slows the search. */
enum { MOST_PIXELS = 1 << 14, MOST_FRAMES = 8, MOST_SECONDS = 10 };

static void unpack(const kn_frame *frame)
{
    const kn_cut *cut = &frame->whole;
    if (KN_MAX(cut->source_width, 1) * KN_MAX(cut->source_height, 1) > MOST_PIXELS)
        return;
    kn_image texture = {0};
    kn_image picture = {0};
    kn_image_error error;
    kn_draw_list list = {0};
    if (kn_texture_decode(frame->texture, &texture, &error)) {
        kn_draw_unpacked(frame, false, &list);
        require(kn_image_resize(&picture, list.width, list.height));
        kn_copy_frame(&list.copy, &texture, &picture);
    }
    kn_draw_list_free(&list);
    kn_image_free(&picture);
    kn_image_free(&texture);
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
    for (size_t i = 0; i < KN_MIN(assets->frames.count, (size_t)MOST_FRAMES); i++) {
        const kn_frame *frame = kn_frame_cache_at(&assets->frames, i);
        if (kn_frame_has_pixels(frame))
            unpack(frame);
        else
            require(diags->list.count);
    }
    const kn_animations *animations = kn_assets_animations(assets);
    for (size_t i = 0; i < animations->count; i++)
        check_animation(animations->items[i]);
    if (assets->scene)
        run_scene(assets->scene, diags);
}

static void load(const char *name, const uint8_t *data, size_t size)
{
    /* A wide spacing keeps the cells of a large picture few. */
    static const kn_load_options options = {
        .grid = {.width = 4, .height = 4, .spacing = {500, 500}}};

    require(kn_file_write(name, data, size) == 0);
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
