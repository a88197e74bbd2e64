/* APNG. Each frame is put together as a PNG of its own, for the codec of plain ones. */
#include "image/animated/picture.h"
#include "image/png/chunk_writer.h"
#include "image/png/chunks.h"

enum { SEQUENCE_BYTES = 4, ANIMATION_CONTROL_BYTES = 8, FRAME_CONTROL_BYTES = 26 };
enum { USUAL_DENOMINATOR = 100, BLEND_OVER = 1 };

typedef struct {
    const kn_texture_file *file;
    kn_animated_picture *picture;
    uint32_t declared_frames;
    uint32_t sequence; /* the next number */
    kn_picture_frame frame;
    bool is_in_frame, frame_has_data, is_past_idat;
} scanning;

static bool is_animated(kn_file_reader *reader)
{
    for (size_t at = KN_PNG_SIGNATURE_BYTES;;) {
        size_t end = at + KN_PNG_CHUNK_HEAD_BYTES + 4;
        /* Doubling keeps the reads few where the chunks are many. */
        if (end > reader->status.size ||
            (end > reader->bytes.size && kn_file_reader_fill(reader, 2 * end)) ||
            end > reader->bytes.size)
            return false;
        const uint8_t *head = reader->bytes.data + at;
        if (memcmp(head + 4, "acTL", 4) == 0)
            return kn_load_be32(head + KN_PNG_CHUNK_HEAD_BYTES) > 1;
        if (memcmp(head + 4, "IDAT", 4) == 0)
            return false;
        at += (size_t)kn_load_be32(head) + KN_PNG_CHUNK_OVERHEAD;
    }
}

static bool check_length(const scanning *it, const kn_png_chunk *chunk, size_t least)
{
    return chunk->size >= least ||
           KN_FAIL_DAMAGED(it->file, "its %s chunk is too short", chunk->type);
}

static bool check_sequence(scanning *it, const kn_png_chunk *chunk)
{
    uint32_t number = kn_load_be32(chunk->data);
    return number == it->sequence++ ||
           KN_FAIL_DAMAGED(it->file, "its %s chunk has the sequence number %u, not %u", chunk->type,
                           number, it->sequence - 1);
}

static bool end_frame(scanning *it)
{
    if (!it->is_in_frame)
        return true;
    it->is_in_frame = false;
    return (it->frame_has_data ||
            KN_FAIL_DAMAGED(it->file, "no image data follows an fcTL chunk")) &&
           kn_animated_add(it->file, it->picture, it->frame);
}

static bool begin_frame(scanning *it, const kn_png_chunk *chunk, size_t offset)
{
    const uint8_t *fields = chunk->data;
    const kn_image_info *canvas = &it->picture->info;
    uint64_t width = kn_load_be32(fields + 4);
    uint64_t height = kn_load_be32(fields + 8);
    uint64_t x = kn_load_be32(fields + 12);
    uint64_t y = kn_load_be32(fields + 16);
    unsigned denominator = kn_load_be16(fields + 22);
    if (!width || !height || x + width > (uint64_t)canvas->width ||
        y + height > (uint64_t)canvas->height)
        return KN_FAIL_DAMAGED(it->file, "its fcTL chunk gives a rectangle outside the canvas");
    if (!it->is_past_idat && (width < (uint64_t)canvas->width || height < (uint64_t)canvas->height))
        return KN_FAIL_DAMAGED(it->file, "its fcTL chunk gives IDAT another size than IHDR does");
    if (fields[24] > KN_DISPOSE_RESTORE || fields[25] > BLEND_OVER)
        return KN_FAIL_DAMAGED(it->file, "its fcTL chunk has an unknown way to dispose or blend");
    it->frame = (kn_picture_frame){
        .seconds =
            (double)kn_load_be16(fields + 20) / (denominator ? denominator : USUAL_DENOMINATOR),
        .x = (int)x,
        .y = (int)y,
        .width = (int)width,
        .height = (int)height,
        .disposal = (kn_disposal)fields[24],
        .replaces = fields[25] != BLEND_OVER,
        .offset = offset,
    };
    it->is_in_frame = true;
    it->frame_has_data = false;
    return true;
}

/* `offset` is that of the chunk after it. */
static bool scan_chunk(scanning *it, const kn_png_chunk *chunk, size_t offset)
{
    const kn_texture_file *file = it->file;
    if (kn_png_is_type(chunk, "fcTL"))
        return end_frame(it) && kn_png_check_crc(file, chunk) &&
               check_length(it, chunk, FRAME_CONTROL_BYTES) && check_sequence(it, chunk) &&
               begin_frame(it, chunk, offset);
    if (kn_png_is_type(chunk, "fdAT") || kn_png_is_type(chunk, "IDAT")) {
        bool is_idat = chunk->type[0] == 'I';
        it->frame_has_data = true;
        it->is_past_idat |= is_idat;
        return kn_png_check_crc(file, chunk) &&
               (is_idat || (check_length(it, chunk, SEQUENCE_BYTES) && check_sequence(it, chunk)));
    }
    if (kn_png_is_type(chunk, "acTL") && !it->is_past_idat) {
        if (!check_length(it, chunk, ANIMATION_CONTROL_BYTES))
            return false;
        it->declared_frames = kn_load_be32(chunk->data);
        it->picture->passes = kn_load_be32(chunk->data + 4);
    } else if (kn_png_is_type(chunk, "PLTE") && !it->is_past_idat) {
        it->picture->palette = (kn_bytes){chunk->data, chunk->size};
    } else if (kn_png_is_type(chunk, "tRNS") && !it->is_past_idat) {
        it->picture->transparency = (kn_bytes){chunk->data, chunk->size};
    }
    return true;
}

static bool scan_chunks(const kn_texture_file *file, kn_animated_picture *picture)
{
    scanning it = {file, .picture = picture};
    kn_png_chunk chunk;
    if (!kn_codec_png.measure(file, &picture->info))
        return false;
    if (!KN_HAS_MAGIC(file->data, file->size, KN_PNG_SIGNATURE_BYTES + 4, "IHDR"))
        return kn_refuse_undecodable(file, "an animation in Apple's variant of PNG");
    size_t offset = KN_PNG_SIGNATURE_BYTES;
    do {
        if (!kn_png_next_chunk(file, &offset, &chunk) || !scan_chunk(&it, &chunk, offset))
            return false;
    } while (!kn_png_is_type(&chunk, "IEND"));
    return end_frame(&it) &&
           (picture->frames.count >= it.declared_frames ||
            KN_FAIL_DAMAGED(file, "it ends before the %u frames that its acTL chunk gives",
                            it.declared_frames));
}

static bool scan(const kn_texture_file *file, kn_animated_picture *picture)
{
    return scan_chunks(file, picture) || kn_blame_frame(file->error, picture->frames.count);
}

static bool add_chunk(kn_chunk_writer *png, const char *type, const uint8_t *data, size_t size)
{
    uint8_t *room = kn_chunk_begin(png, type, size);
    if (room)
        kn_chunk_end(png, (uint8_t *)memcpy(room, data, size) + size);
    return room != NULL;
}

/* No sound table is longer, and the codec sees that this is not. */
static bool add_table(kn_chunk_writer *png, const char *type, kn_bytes table)
{
    enum { TOO_LONG = 1024 };
    return !table.data || add_chunk(png, type, table.data, KN_MIN(table.size, (size_t)TOO_LONG));
}

static bool make_png(const kn_texture_file *file, const kn_animated_picture *picture,
                     const kn_picture_frame *frame, kn_chunk_writer *png)
{
    uint8_t header[KN_PNG_IHDR_BYTES];
    memcpy(header, file->data + KN_PNG_SIGNATURE_BYTES + KN_PNG_CHUNK_HEAD_BYTES, sizeof header);
    kn_store_be32(header, (uint32_t)frame->width);
    kn_store_be32(header + 4, (uint32_t)frame->height);
    bool fits = kn_chunks_start_file(png) && add_chunk(png, "IHDR", header, sizeof header) &&
                add_table(png, "PLTE", picture->palette) &&
                add_table(png, "tRNS", picture->transparency);
    kn_png_chunk chunk;
    for (size_t offset = frame->offset; fits && kn_png_next_chunk(file, &offset, &chunk) &&
                                        !kn_png_is_type(&chunk, "fcTL") &&
                                        !kn_png_is_type(&chunk, "IEND");) {
        size_t skipped = kn_png_is_type(&chunk, "fdAT") ? SEQUENCE_BYTES : 0;
        if (skipped || kn_png_is_type(&chunk, "IDAT"))
            fits = add_chunk(png, "IDAT", chunk.data + skipped, chunk.size - skipped);
    }
    return (fits && add_chunk(png, "IEND", header, 0)) || KN_FAIL_NO_MEMORY(file);
}

static void draw_over(uint8_t *under, const uint8_t *source)
{
    unsigned cover = source[KN_ALPHA] * KN_OPAQUE;
    unsigned rest = under[KN_ALPHA] * (KN_OPAQUE - source[KN_ALPHA]);
    unsigned alpha = cover + rest;
    for (int i = 0; i < KN_ALPHA; i++)
        under[i] = (uint8_t)((source[i] * cover + under[i] * rest + alpha / 2) / alpha);
    under[KN_ALPHA] = (uint8_t)((alpha + KN_OPAQUE / 2) / KN_OPAQUE);
}

static void draw_pixels(const kn_picture_frame *frame, const kn_image *pixels, kn_image *canvas)
{
    for (int y = 0; y < pixels->height; y++) {
        uint8_t *under = kn_image_at(canvas, frame->x, frame->y + y);
        const uint8_t *source = kn_image_at(pixels, 0, y);
        for (int x = 0; x < pixels->width; x++, under += KN_PIXEL_BYTES, source += KN_PIXEL_BYTES) {
            if (frame->replaces || source[KN_ALPHA] == KN_OPAQUE)
                memcpy(under, source, KN_PIXEL_BYTES);
            else if (source[KN_ALPHA])
                draw_over(under, source);
        }
    }
}

static bool draw(const kn_texture_file *file, const kn_animated_picture *picture, size_t index,
                 void **state, kn_image *canvas)
{
    (void)state;
    const kn_picture_frame *frame = &picture->frames.items[index];
    kn_chunk_writer png = {0};
    kn_image pixels = {0};
    bool sound = make_png(file, picture, frame, &png) &&
                 kn_image_load_bytes(png.bytes, png.size, NULL, &pixels, file->error);
    if (sound)
        draw_pixels(frame, &pixels, canvas);
    kn_image_free(&pixels);
    free(png.bytes);
    return sound;
}

const kn_animated_codec kn_animated_codec_apng = {&kn_codec_png, is_animated, scan, draw, NULL};
