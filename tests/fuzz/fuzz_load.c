/* libFuzzer target: any bytes as a sheet, an animation file or a scene. Each frame that loads is
 * unpacked, and a scene runs for some ticks. The input is written to the current folder, where
 * tests/fuzz/run puts the samples for it to refer to. */
#include "fuzz.h"
#include "load/assets.h"
#include "load/catalog.h"
#include "render/copy.h"

#include <math.h>

/* More is legal, but only slows the search. */
enum { MOST_PIXELS = 1 << 14, MOST_FRAMES = 8 };

static void unpack(const kn_frame *frame)
{
    const kn_cut *cut = &frame->whole;
    if (KN_MAX(cut->source_width, 1) * KN_MAX(cut->source_height, 1) > MOST_PIXELS)
        return;
    kn_image texture = {0};
    kn_image picture = {0};
    kn_image_error error;
    kn_draw_list list = {0};
    if (kn_image_load(frame->texture->path, NULL, &texture, &error)) {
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
}

static void check_assets(const kn_assets *assets, kn_diags *diags)
{
    require(kn_assets_file(assets)->outcome == KN_FILE_READ || diags->list.count);
    const kn_frames *frames = &assets->frames.list;
    for (size_t i = 0; i < KN_MIN(frames->count, (size_t)MOST_FRAMES); i++) {
        if (kn_frame_has_pixels(frames->items[i]))
            unpack(frames->items[i]);
        else
            require(diags->list.count);
    }
    const kn_animations *animations = kn_assets_animations(assets);
    for (size_t i = 0; i < animations->count; i++)
        check_animation(animations->items[i]);
    if (assets->scene)
        run_scene(assets->scene, diags);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* One catalog serves every input, so that the folder is read once. A wide spacing keeps the
     * cells of a large picture few. */
    static const kn_load_options options = {.grid = {.width = 4, .height = 4, .spacing = 500}};
    static kn_catalog *catalog;
    if (!catalog)
        catalog = kn_catalog_create(&options, NULL, 0);

    require(kn_file_write("input", data, size) == 0);
    kn_diags diags = {0};
    kn_assets *assets = kn_assets_load((kn_file_request){.path = "input"}, catalog, &diags);
    check_assets(assets, &diags);
    kn_assets_destroy(assets);
    kn_diags_free(&diags);
    return 0;
}
