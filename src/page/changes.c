#include "page/changes.h"

#include "page/page.h"
#include "page/preview.h"

typedef struct {
    const kn_diff *diff;
    kn_text *records; /* JSON for each change */
} making;

static void add_base64(kn_text *text, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        size_t count = KN_MIN(size - at, (size_t)3);
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)bytes[at + i] << (16 - 8 * i);
        char group[] = "====";
        for (size_t i = 0; i <= count; i++)
            group[i] = digits[bits >> (18 - 6 * i) & 0x3F];
        kn_text_append(text, group, 4);
    }
}

static void keep_inside(void *context, size_t strip, const uint8_t *png, size_t size,
                        kn_text *address)
{
    (void)context;
    (void)strip;
    kn_text_add(address, "data:image/png;base64,");
    add_base64(address, png, size);
}

/* A frame is a still. Its versions are aligned on their top left corners, as they are compared. */
static void add_side(kn_preview_maker *maker, kn_json *record, const char *key, const kn_item *item)
{
    if (!item || (item->frame && !kn_frame_has_pixels(item->frame)))
        return;
    kn_arena arena = {0};
    const kn_animation *animation = item->animation;
    if (item->frame)
        animation = kn_animation_from_frames(&arena, item->name, &item->frame, 1, KN_DEFAULT_DELAY);
    kn_playback playback = {.fps = KN_ANIMATION_FPS, .speed = 1};
    kn_clip clip = kn_clip_of_animation(&arena, animation, &playback, &(kn_appearance){.scale = 1});

    kn_diags unheeded = {0};
    kn_json *preview = kn_preview_make(maker, &clip, &unheeded);
    if (preview && item->frame) {
        int x = 0;
        int y = 0;
        kn_canvas_place(&clip.canvas, animation->steps, &x, &y);
        kn_json_add_pair(preview, "corner", x, y);
    }
    if (preview)
        kn_json_add_record(record, key, preview);
    kn_diags_free(&unheeded);
    kn_arena_free(&arena);
}

static void describe_change(void *context, size_t index)
{
    const making *run = context;
    const kn_change *change = &run->diff->changes.items[index];
    kn_preview_maker maker = {run->diff->textures, .keep = keep_inside};
    kn_json *record = kn_json_create();
    kn_json_add_record(record, "about", kn_change_as_json(run->diff, change));
    kn_json_add_string(record, "line",
                       kn_describe_change(kn_json_arena(record), run->diff, change));
    kn_json_add_string(record, "detail", change->detail);
    add_side(&maker, record, "old", change->old);
    add_side(&maker, record, "new", change->new);
    kn_json_print(record, &run->records[index]);
    kn_preview_maker_free(&maker);
}

int kn_write_changes_page(const char *path, const kn_diff *diff, const char *title,
                          const kn_diags *faults)
{
    making run = {diff, kn_alloc(diff->changes.count, sizeof *run.records)};
    kn_parallel_for(diff->threads, diff->changes.count, describe_change, &run);
    kn_json *data = kn_page_data(title, faults);
    kn_json_add_number(data, "tolerance", diff->tolerance);
    kn_json *items = kn_json_add_list(data, "items");
    for (size_t i = 0; i < diff->changes.count; i++) {
        kn_json_add_raw(items, NULL, run.records[i].bytes);
        kn_text_free(&run.records[i]);
    }
    free(run.records);
    return kn_page_write(path, kn_changes_js, data);
}
