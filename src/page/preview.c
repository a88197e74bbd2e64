#include "page/preview.h"

#include "player/sampler.h"
#include "player/span.h"

#include <math.h>

/* Phones refuse larger pictures. */
enum { MOST_STRIP_PIXELS = 4 << 20, MOST_STRIP_HEIGHT = 8192 };

/* What plays by the tick has a picture for each, so a page gets a shorter and smaller version. */
enum { PREVIEW_SECONDS = 10, PREVIEW_FPS = 30, PREVIEW_SIDE = 480 };

/* How far back a picture's duplicate is looked for. */
enum { MOST_COMPARED = 256 };

typedef struct {
    size_t picture;
    double seconds;
    const char *frame;
} preview_step;

typedef struct {
    kn_clip clip;
    int width, height;
    KN_VECTOR(kn_draw_list) pictures;
    KN_VECTOR(preview_step) steps;
    bool by_tick;
    bool cut; /* it goes on past its last step */
} preview;

static size_t picture_of(preview *it, const kn_draw_list *list)
{
    size_t count = it->pictures.count;
    for (size_t back = 1; back <= KN_MIN(count, (size_t)MOST_COMPARED); back++) {
        if (kn_draw_list_equal(list, &it->pictures.items[count - back]))
            return count - back;
    }
    kn_draw_list copy = {0};
    kn_draw_list_copy(&copy, list);
    KN_PUSH(&it->pictures, copy);
    return count;
}

static kn_extent extent_of(preview *it)
{
    if (!it->by_tick)
        return (kn_extent){.count = it->clip.animation->step_count};
    kn_messages unheeded = {0};
    size_t most = KN_MAX(kn_ticks_in(PREVIEW_SECONDS, it->clip.scene->stage.fps), 1);
    size_t ticks = 0;
    it->cut = !kn_span_ticks(&(kn_span){-1, -1}, &it->clip, false, KN_REMARK, &unheeded, &ticks) ||
              ticks > most;
    kn_messages_free(&unheeded);
    return (kn_extent){.by_tick = true, .count = it->cut ? most : KN_MAX(ticks, 1)};
}

static void sample_steps(preview *it, kn_diags *diags)
{
    kn_sampler sampler = kn_sampler_of(&it->clip, extent_of(it));
    size_t stride = it->clip.animation ? 1 : (size_t)ceil(it->clip.scene->stage.fps / PREVIEW_FPS);
    kn_draw_list list = {0};
    size_t picture = 0;
    for (kn_sample sample; kn_sampler_next(&sampler, &sample, diags);) {
        if (sample.index % stride == 0) {
            kn_player_draw(&sampler.player, &list);
            picture = picture_of(it, &list);
        }
        preview_step *last = it->steps.count ? &it->steps.items[it->steps.count - 1] : NULL;
        const kn_frame *frame = sample.step ? sample.step->frame : NULL;
        if (it->by_tick && last && last->picture == picture)
            last->seconds += sample.seconds;
        else
            KN_PUSH(&it->steps,
                    (preview_step){picture, sample.seconds, frame ? frame->name : NULL});
    }
    kn_draw_list_free(&list);
    kn_player_free(&sampler.player);
}

/* False if none of the pictures has pixels. */
static bool paint_strip(kn_preview_maker *maker, const preview *it, size_t first, size_t count)
{
    if (!kn_image_resize(&maker->strip, it->width, it->height * (int)count))
        kn_out_of_memory();
    bool shows = false;
    for (size_t i = 0; i < count; i++) {
        const kn_draw_list *list = &it->pictures.items[first + i];
        bool painted = kn_paint(&maker->painter, maker->textures, list);
        shows |= painted && (list->copy.frame || list->sprites.count);
        memcpy(kn_image_at(&maker->strip, 0, it->height * (int)i), maker->painter.picture.pixels,
               kn_image_bytes(&maker->painter.picture));
    }
    return shows;
}

static bool add_strips(kn_preview_maker *maker, const preview *it, kn_json *json)
{
    int fitting = KN_MIN(MOST_STRIP_PIXELS / it->width, MOST_STRIP_HEIGHT) / it->height;
    size_t per_strip = (size_t)KN_MAX(fitting, 1);
    kn_json_add_number(json, "perStrip", (double)per_strip);
    kn_json *strips = kn_json_add_list(json, "strips");
    bool shows = false;
    for (size_t first = 0; first < it->pictures.count; first += per_strip) {
        size_t left = it->pictures.count - first;
        shows |= paint_strip(maker, it, first, KN_MIN(per_strip, left));
        if (!shows && left <= per_strip)
            break;
        size_t size = 0;
        const uint8_t *png = kn_png_encode(maker->encoder, &maker->strip, &size);
        if (!png)
            kn_out_of_memory();
        kn_text address = {0};
        maker->keep(maker->context, first / per_strip, png, size, &address);
        kn_json_add_string(strips, NULL, kn_arena_string(kn_json_arena(json), address.bytes));
        kn_text_free(&address);
    }
    return shows;
}

static void describe(const preview *it, kn_json *json)
{
    const kn_clip *clip = &it->clip;
    const kn_animation *source = kn_clip_source(clip);
    double scale = clip->appearance.scale;
    kn_json_add_number(json, "width", it->width);
    kn_json_add_number(json, "height", it->height);
    kn_json_add_pair(json, "size", clip->canvas.width, clip->canvas.height);
    kn_json_add_pair(json, "anchor", clip->canvas.anchor_x * scale, clip->canvas.anchor_y * scale);
    kn_json_add_number(json, "frames", source ? (double)kn_listed_steps(source) : 0);
    kn_json_add_bool(json, "still", it->steps.count == 1);
    kn_json_add_bool(json, "cut", it->cut);

    kn_json *steps = kn_json_add_list(json, "steps");
    double seconds = 0;
    for (const preview_step *step = it->steps.items; step < it->steps.items + it->steps.count;
         step++) {
        kn_json *row = kn_json_add_list(steps, NULL);
        kn_json_add_number(row, NULL, (double)step->picture);
        kn_json_add_number(row, NULL, step->seconds);
        kn_json_add_string(row, NULL, step->frame);
        seconds += step->seconds;
    }
    kn_json_add_number(json, "seconds", seconds);
}

kn_json *kn_preview_make(kn_preview_maker *maker, const kn_clip *clip, kn_diags *diags)
{
    preview it = {*clip, .by_tick = !clip->animation || !kn_ease_is_linear(&clip->playback.ease)};
    if (!clip->animation) {
        double side = KN_MAX(clip->canvas.width, clip->canvas.height);
        it.clip.appearance.scale *= fmin(PREVIEW_SIDE / side, 1);
    }
    if (!kn_clip_size(&it.clip, &it.width, &it.height, diags))
        return NULL;
    if (!maker->encoder)
        maker->encoder = kn_png_encoder_create();
    sample_steps(&it, diags);

    kn_json *json = kn_json_create();
    describe(&it, json);
    if (!add_strips(maker, &it, json)) {
        kn_text discarded = {0};
        kn_json_print(json, &discarded);
        kn_text_free(&discarded);
        json = NULL;
    }
    for (size_t i = 0; i < it.pictures.count; i++)
        kn_draw_list_free(&it.pictures.items[i]);
    KN_VECTOR_FREE(&it.pictures);
    KN_VECTOR_FREE(&it.steps);
    return json;
}

void kn_preview_maker_free(kn_preview_maker *maker)
{
    kn_painter_free(&maker->painter);
    kn_png_encoder_destroy(maker->encoder);
    kn_image_free(&maker->strip);
}
