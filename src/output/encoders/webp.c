/* Lossless WebP. libwebp encodes each frame. The container is written here, because its own
 * animation encoder uses one thread and keeps the whole animation in memory. */
#include "output/animated_format.h"

#include "image/byte_order.h"
#include "platform/libc.h"

#include <errno.h>
#include <string.h>
#include <webp/encode.h>

enum {
    FAST_PRESET = 0,
    SMALL_PRESET = 5,
    CHUNK_HEAD_BYTES = 8,
    RIFF_HEAD_BYTES = 12,
    FRAME_FIELD_BYTES = 16,
    HAS_ANIMATION = 0x02,
    HAS_ALPHA = 0x10,
    REPLACES_ITS_AREA = 0x02,
};

typedef struct {
    uint64_t size;
} webp;

/* Returns where the next field goes. */
static uint8_t *put(uint8_t *at, uint64_t number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        *at++ = (uint8_t)(number >> 8 * i);
    return at;
}

static uint8_t *put_head(uint8_t *at, const char *type, uint64_t size)
{
    memcpy(at, type, 4);
    return put(at + 4, size, 4);
}

static void append(kn_animated_file *file, const uint8_t *bytes, size_t size)
{
    webp *self = file->state;
    self->size += size;
    if (self->size >= UINT32_MAX && !file->out.error)
        file->out.error = EFBIG;
    kn_file_append(&file->out, bytes, size);
}

static void begin(kn_animated_file *file)
{
    uint8_t header[44] = "RIFF\0\0\0\0WEBP";
    uint8_t *at = put_head(header + RIFF_HEAD_BYTES, "VP8X", 10);
    at = put(at, HAS_ANIMATION | HAS_ALPHA, 4);
    at = put(at, (uint64_t)file->width - 1, 3);
    at = put(at, (uint64_t)file->height - 1, 3);
    at = put_head(at, "ANIM", 6);
    at = put(at, 0, 4);
    put(at, KN_MIN(file->plays, UINT16_MAX), 2);
    append(file, header, sizeof header);
    /* libwebp allocates and frees several pictures' worth of memory for each frame. */
    kn_keep_freed_memory();
}

/* In place, which spares libwebp a copy of the picture. */
static uint32_t *to_argb(kn_image *image)
{
    uint32_t *words = (void *)image->pixels;
    size_t count = kn_image_bytes(image) / KN_PIXEL_BYTES;
    for (size_t i = 0; i < count; i++) {
        uint32_t abgr = kn_load_le32((const uint8_t *)&words[i]);
        words[i] = (abgr & 0xFF00FF00) | (abgr & 0xFF) << 16 | (abgr >> 16 & 0xFF);
    }
    return words;
}

static bool encode(const kn_animated_file *file, kn_animated_frame *frame)
{
    kn_image *image = &frame->change.pixels;
    WebPConfig config;
    WebPPicture picture;
    WebPMemoryWriter still;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture))
        return false;
    WebPConfigLosslessPreset(&config,
                             file->compression == KN_COMPRESS_SMALL ? SMALL_PRESET : FAST_PRESET);
    WebPMemoryWriterInit(&still);
    picture.use_argb = true;
    picture.argb = to_argb(image);
    picture.width = picture.argb_stride = image->width;
    picture.height = image->height;
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &still;
    bool encoded = WebPEncode(&config, &picture);
    WebPPictureFree(&picture);
    if (encoded) {
        frame->encoded.count = still.size - RIFF_HEAD_BYTES;
        KN_RESERVE(&frame->encoded, frame->encoded.count);
        memcpy(frame->encoded.items, still.mem + RIFF_HEAD_BYTES, frame->encoded.count);
    }
    WebPMemoryWriterClear(&still);
    return encoded;
}

static void write_frame(kn_animated_file *file, kn_animated_frame *frame)
{
    uint8_t fields[CHUNK_HEAD_BYTES + FRAME_FIELD_BYTES];
    uint8_t *at = put_head(fields, "ANMF", FRAME_FIELD_BYTES + frame->encoded.count);
    at = put(at, (uint64_t)frame->change.x / 2, 3);
    at = put(at, (uint64_t)frame->change.y / 2, 3);
    at = put(at, (uint64_t)frame->change.pixels.width - 1, 3);
    at = put(at, (uint64_t)frame->change.pixels.height - 1, 3);
    at = put(at, (uint64_t)frame->units, 3);
    put(at, frame->change.blends ? 0 : REPLACES_ITS_AREA, 1);
    append(file, fields, sizeof fields);
    append(file, frame->encoded.items, frame->encoded.count);
}

static void end(kn_animated_file *file)
{
    const webp *self = file->state;
    uint8_t head[CHUNK_HEAD_BYTES];
    put_head(head, "RIFF", self->size - CHUNK_HEAD_BYTES);
    if (file->frame_count)
        kn_file_patch(&file->out, 0, head, sizeof head);
}

const kn_animated_format kn_animated_webp = {
    .suffix = ".webp",
    .clock = {.units_per_second = 1000, .shortest = KN_SHORTEST_MILLISECONDS, .longest = 0xFFFFFF},
    .longest_side = WEBP_MAX_DIMENSION,
    .takes_changes = true,
    .state_size = sizeof(webp),
    .begin = begin,
    .encode = encode,
    .write = write_frame,
    .end = end,
};
