/* Cuts each frame out of its texture, upright, then scales, trims and merges it. */
#include "base/limits.h"
#include "packing/scale.h"
#include "packing/stages.h"
#include "platform/threads.h"
#include "render/copy.h"
#include "render/texture_cache.h"

typedef struct {
    uint64_t hash;
    kn_sheet_frame *frame;
} fingerprint;

typedef struct {
    kn_sheet *sheet;
    kn_texture_cache *textures;
    fingerprint *prints; /* one for each frame that has a piece */
    size_t count;
    atomic_bool failed;
} cutting;

static kn_image transparent_image(int width, int height)
{
    kn_image image = {0};
    if (!kn_image_resize(&image, width, height))
        kn_out_of_memory();
    memset(image.pixels, 0, kn_image_bytes(&image));
    return image;
}

/* Makes the pixels those of another box in the untrimmed frame. */
static void reframe(kn_image *pixels, kn_cut *cut, int left, int top, int width, int height)
{
    if (left == cut->left && top == cut->top && width == cut->width && height == cut->height)
        return;
    kn_image framed = transparent_image(width, height);
    int from = KN_MAX(left, cut->left);
    int columns = KN_MIN(left + width, cut->left + cut->width) - from;
    int end = KN_MIN(top + height, cut->top + cut->height);
    for (int y = KN_MAX(top, cut->top); y < end && columns > 0; y++)
        memcpy(kn_image_at(&framed, from - left, y - top),
               kn_image_at(pixels, from - cut->left, y - cut->top),
               (size_t)columns * KN_PIXEL_BYTES);
    kn_image_free(pixels);
    *pixels = framed;
    *cut = (kn_cut){0, 0, width, height, left, top, cut->source_width, cut->source_height};
}

/* A frame that shows nothing keeps one pixel, since engines misread an empty rectangle. */
static void trim(kn_image *pixels, kn_cut *cut)
{
    int left = pixels->width, right = 0, top = pixels->height, bottom = 0;
    for (int y = 0; y < pixels->height; y++) {
        const uint8_t *alpha = kn_image_at(pixels, 0, y) + KN_ALPHA;
        int first = 0;
        while (first < pixels->width && !alpha[(size_t)first * KN_PIXEL_BYTES])
            first++;
        if (first == pixels->width)
            continue;
        int end = pixels->width;
        while (end > right && !alpha[(size_t)(end - 1) * KN_PIXEL_BYTES])
            end--;
        left = KN_MIN(left, first);
        right = end;
        top = KN_MIN(top, y);
        bottom = y + 1;
    }
    if (bottom)
        reframe(pixels, cut, cut->left + left, cut->top + top, right - left, bottom - top);
    else
        reframe(pixels, cut, 0, 0, 1, 1);
}

static bool has_rectangle(const kn_sheet_frame *own)
{
    return own->source && kn_has_rectangle(&own->source->whole);
}

static bool may_stick_out(const kn_sheet *sheet, const kn_frame *frame)
{
    return !frame->mesh && kn_sheet_holds(sheet, KN_HOLDS_OVERHANG);
}

/* A picture that must not stick out moves and is cropped as for `unpack`. */
static bool copy_out(const cutting *work, kn_sheet_frame *own)
{
    const kn_frame *source = own->source;
    const kn_image *texture = kn_texture_acquire(work->textures, source->texture, KN_STRAIGHT);
    if (texture) {
        bool whole =
            source->mesh || (kn_sticks_out(&source->whole) && !may_stick_out(work->sheet, source));
        kn_image *pixels = &own->piece->pixels;
        kn_unpack_frame(source, !whole, texture, pixels);
        if (whole)
            own->frame.whole =
                (kn_cut){0, 0, pixels->width, pixels->height, 0, 0, pixels->width, pixels->height};
        kn_texture_release(work->textures, texture);
        /* One that has failed stays, to be reported. */
        kn_texture_finish(work->textures, source->texture->identity);
    }
    return texture != NULL;
}

/* The colour of an invisible pixel does not count. */
static uint32_t visible_part(const uint8_t *pixel)
{
    uint32_t value = 0;
    memcpy(&value, pixel, sizeof value);
    return pixel[KN_ALPHA] ? value : 0;
}

static uint64_t hash_of(const kn_image *image)
{
    enum { PIXELS_A_ROUND = 256 };
    uint32_t round[PIXELS_A_ROUND];
    uint64_t hash = (uint64_t)image->width;
    size_t total = kn_image_bytes(image) / KN_PIXEL_BYTES;
    for (size_t done = 0; done < total; done += PIXELS_A_ROUND) {
        size_t count = KN_MIN(total - done, PIXELS_A_ROUND);
        for (size_t i = 0; i < count; i++)
            round[i] = visible_part(image->pixels + (done + i) * KN_PIXEL_BYTES);
        hash = hash * 31 + kn_hash(round, count * sizeof *round);
    }
    return hash;
}

bool kn_look_alike(const kn_image *a, const kn_image *b)
{
    bool same = a->width == b->width && a->height == b->height;
    for (size_t at = 0; same && at < kn_image_bytes(a); at += KN_PIXEL_BYTES)
        same = visible_part(a->pixels + at) == visible_part(b->pixels + at);
    return same;
}

static void cut_piece(void *context, size_t index)
{
    cutting *work = context;
    const kn_pack_layout *layout = &work->sheet->request->layout;
    kn_sheet_frame *own = work->prints[index].frame;
    kn_image *pixels = &own->piece->pixels;
    kn_cut *cut = &own->frame.whole;
    if (!has_rectangle(own)) {
        *pixels = transparent_image(1, 1);
        *cut = (kn_cut){0, 0, 1, 1, 0, 0, cut->source_width, cut->source_height};
    } else if (!copy_out(work, own)) {
        work->failed = true;
        return;
    }
    if (layout->scale != 1)
        kn_scale_frame(pixels, cut, layout->scale, layout->filter);
    /* Trimming what sticks out would change how `unpack` moves it. */
    if (!kn_sticks_out(cut) && (layout->no_trim || own->frame.nine_slice))
        reframe(pixels, cut, 0, 0, cut->source_width, cut->source_height);
    else if (!kn_sticks_out(cut))
        trim(pixels, cut);
    work->prints[index].hash = hash_of(pixels);
}

static int compare_prints(const void *first, const void *second)
{
    const fingerprint *a = first;
    const fingerprint *b = second;
    if (a->hash != b->hash)
        return a->hash < b->hash ? -1 : 1;
    return (a->frame->index > b->frame->index) - (a->frame->index < b->frame->index);
}

static void merge_equals(cutting *work)
{
    kn_sort(work->prints, work->count, sizeof *work->prints, compare_prints);
    for (size_t i = 1; i < work->count; i++) {
        kn_piece *earlier = work->prints[i - 1].frame->piece;
        kn_sheet_frame *own = work->prints[i].frame;
        if (work->prints[i].hash != work->prints[i - 1].hash ||
            !kn_look_alike(&earlier->pixels, &own->piece->pixels))
            continue;
        kn_image_free(&own->piece->pixels);
        own->piece = earlier;
    }
}

/* Before any memory is spent on it. */
static bool is_within_limit(kn_sheet *sheet, const kn_frame *frame)
{
    const kn_cut *cut = &frame->whole;
    double scale = sheet->request->layout.scale;
    int longest = KN_MAX(cut->source_width + abs(cut->left), cut->source_height + abs(cut->top));
    longest = kn_sticks_out(cut) ? KN_MAX(longest, KN_MAX(cut->width, cut->height))
                                 : KN_MAX(cut->source_width, cut->source_height);
    return kn_scaled_length(longest, scale) <= KN_MAX_PICTURE_SIDE ||
           kn_say(sheet->messages, KN_FAILURE, "'%s' would be past the limit of %d pixels a side",
                  frame->name, KN_MAX_PICTURE_SIDE);
}

static bool list_work(cutting *work)
{
    kn_sheet *sheet = work->sheet;
    kn_loss polygons = {0};
    kn_loss moved = {0};
    for (size_t i = 0; i < sheet->frames.count; i++) {
        kn_sheet_frame *own = sheet->frames.items[i];
        kn_frame *frame = &own->frame;
        if (!kn_has_size(&frame->whole)) {
            kn_clear_rectangle(frame);
            continue;
        }
        if (!is_within_limit(sheet, frame))
            return false;
        if (frame->nine_slice)
            frame->nine_slice =
                kn_scaled_nine_slice(&sheet->arena, frame, sheet->request->layout.scale);
        own->piece = KN_NEW(&sheet->arena, kn_piece);
        work->prints[work->count++].frame = own;
        if (!has_rectangle(own))
            continue;
        kn_texture_expect(work->textures, frame->texture->identity);
        kn_note_loss(&polygons, frame->mesh != NULL, frame->name);
        kn_note_loss(&moved,
                     !frame->mesh && kn_sticks_out(&frame->whole) && !may_stick_out(sheet, frame),
                     frame->name);
    }
    kn_sheet_warn(sheet, &polygons, "is written without polygons, so they become rectangles");
    kn_sheet_warn(sheet, &moved,
                  "has no pictures that stick out of their size, so they are moved or cropped");
    return true;
}

static void report_textures(const cutting *work)
{
    kn_textures textures = {0};
    for (size_t i = 0; i < work->count; i++) {
        const kn_sheet_frame *own = work->prints[i].frame;
        if (!own->piece->pixels.pixels && own->source)
            KN_PUSH(&textures, own->source->texture);
    }
    kn_texture_cache_report(work->textures, &textures, &work->sheet->messages->diags);
    kn_diags_sort(&work->sheet->messages->diags);
    KN_VECTOR_FREE(&textures);
}

bool kn_cut_pieces(kn_sheet *sheet)
{
    cutting work = {sheet, kn_texture_cache_create(KN_TEXTURE_BUDGET),
                    .prints = kn_alloc(sheet->frames.count, sizeof *work.prints)};
    bool listed = list_work(&work);
    if (listed)
        kn_parallel_for(sheet->request->threads, work.count, cut_piece, &work);
    if (work.failed)
        report_textures(&work);
    for (size_t i = 0; i < work.count; i++)
        KN_PUSH(&sheet->pieces, work.prints[i].frame->piece);
    bool cut = listed && !work.failed;
    if (cut && !sheet->request->layout.no_merge)
        merge_equals(&work);

    size_t distinct = 0;
    for (size_t i = 0; i < sheet->pieces.count; i++) {
        if (sheet->pieces.items[i]->pixels.pixels)
            sheet->pieces.items[distinct++] = sheet->pieces.items[i];
    }
    sheet->pieces.count = distinct;
    free(work.prints);
    kn_texture_cache_destroy(work.textures);
    return cut;
}
