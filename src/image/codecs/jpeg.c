/* JPEG. We walk its markers, and SDL2_image decodes it. Like the engine, we ignore Exif's
 * orientation. */
#include "image/sdl_image.h"

enum {
    BASELINE = 0xC0,
    PROGRESSIVE = 0xC2,
    HUFFMAN_TABLES = 0xC4,
    RESERVED = 0xC8,
    ARITHMETIC = 0xC9,
    ARITHMETIC_PROGRESSIVE = 0xCA,
    ARITHMETIC_TABLES = 0xCC,
    LAST_FRAME_KIND = 0xCF,
    FIRST_RESTART = 0xD0,
    START_OF_IMAGE = 0xD8,
    END_OF_IMAGE = 0xD9,
};

/* Offsets in a frame header, from its length. */
enum { PRECISION_AT = 2, HEIGHT_AT = 3, WIDTH_AT = 5, COMPONENTS_AT = 7, FRAME_BYTES = 8 };

typedef struct segment {
    uint8_t marker;
    const uint8_t *fields;
    size_t end;
} segment;

static bool recognise(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "\xFF\xD8");
}

/* Not a stuffed zero, padding or a marker that stands alone. */
static bool starts_segment(uint8_t marker)
{
    return marker > 1 && marker != 0xFF && (marker < FIRST_RESTART || marker > START_OF_IMAGE);
}

/* Passes over whatever lies between segments, which is how it crosses the coded pixels. */
static bool next_segment(const kn_texture_file *file, segment *current)
{
    size_t at = current->end;
    do {
        const uint8_t *escape = memchr(file->data + at, 0xFF, file->size - at);
        if (!escape || escape + 1 == file->data + file->size)
            return KN_FAIL_CUT_SHORT(file);
        at = (size_t)(escape + 1 - file->data);
    } while (!starts_segment(file->data[at]));

    *current = (segment){.marker = file->data[at], .fields = file->data + at + 1, .end = at + 1};
    if (current->marker == END_OF_IMAGE)
        return true;
    if (!kn_require_bytes(file, current->end + 2))
        return false;
    current->end += KN_MAX(kn_load_be16(current->fields), 2U);
    return kn_require_bytes(file, current->end);
}

static bool is_frame(uint8_t marker)
{
    return marker >= BASELINE && marker <= LAST_FRAME_KIND && marker != HUFFMAN_TABLES &&
           marker != RESERVED && marker != ARITHMETIC_TABLES;
}

static bool find_frame(const kn_texture_file *file, segment *frame)
{
    *frame = (segment){0};
    do {
        if (!next_segment(file, frame))
            return false;
    } while (!is_frame(frame->marker) && frame->marker != END_OF_IMAGE);
    if (frame->marker == END_OF_IMAGE || kn_load_be16(frame->fields) < FRAME_BYTES)
        return KN_FAIL_DAMAGED(file, "it has no frame header");
    return true;
}

static bool measure(const kn_texture_file *file, kn_image_info *info)
{
    segment frame;
    if (!find_frame(file, &frame) ||
        !kn_set_picture_size(file, info, kn_load_be16(frame.fields + WIDTH_AT),
                             kn_load_be16(frame.fields + HEIGHT_AT)))
        return false;

    /* SDL2_image would pass the four inks off as colour and alpha. */
    if (frame.fields[COMPONENTS_AT] == 4)
        return kn_refuse_undecodable(file, "a CMYK JPEG");
    bool is_usual = frame.marker <= PROGRESSIVE || frame.marker == ARITHMETIC ||
                    frame.marker == ARITHMETIC_PROGRESSIVE;
    if (!is_usual || frame.fields[PRECISION_AT] != 8)
        return kn_refuse_undecodable(file, "a lossless, hierarchical or 12-bit JPEG");
    return true;
}

static bool verify(const kn_texture_file *file)
{
    segment frame;
    if (!find_frame(file, &frame))
        return false;
    segment last = frame;
    while (last.marker != END_OF_IMAGE) {
        if (!next_segment(file, &last))
            return false;
    }
    /* Huffman coding spends at least a bit on each block of 8 x 8. */
    size_t blocks =
        (size_t)kn_load_be16(frame.fields + WIDTH_AT) * kn_load_be16(frame.fields + HEIGHT_AT) / 64;
    return frame.marker >= ARITHMETIC || blocks / 8 <= last.end - frame.end ||
           kn_refuse_too_little_data(file);
}

static bool decode(const kn_texture_file *file, kn_image *out)
{
    return kn_sdl_image_decode(file, KN_SDL_JPEG, out);
}

const kn_codec kn_codec_jpeg = {
    .kind = "JPEG",
    .recognise = recognise,
    .measure = measure,
    .verify = verify,
    .decode = decode,
};
