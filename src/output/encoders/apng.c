/* APNG: each frame is encoded as a PNG of its own, whose data then goes into the file's chunks. */
#include "image/byte_order.h"
#include "image/png/chunk_writer.h"
#include "image/png/format.h"
#include "output/animated_format.h"

#include <string.h>

enum {
    UNITS_PER_SECOND = 1000000000,
    HEADER_BYTES = KN_PNG_SIGNATURE_BYTES + KN_PNG_CHUNK_OVERHEAD + KN_PNG_IHDR_BYTES,
    ANIMATION_CONTROL_BYTES = 8,
    FRAME_CONTROL_BYTES = 26,
    SEQUENCE_BYTES = 4,
};

typedef struct {
    kn_chunk_writer chunks;
    uint32_t sequence;
} apng;

static bool encode(const kn_animated_file *file, kn_animated_frame *frame)
{
    if (!frame->png)
        frame->png = kn_png_encoder_create();
    size_t size = 0;
    const uint8_t *png =
        kn_png_encode_as(frame->png, &frame->change.pixels, 4, file->compression, &size);
    if (!png)
        return false;
    KN_RESERVE(&frame->encoded, size);
    memcpy(frame->encoded.items, png, size);
    return true;
}

/* The last convergent of the continued fraction that fits, which is exact for 1/60 or 0.07. */
static void store_delay(uint8_t *fields, int64_t units)
{
    int64_t rest[2] = {units, UNITS_PER_SECOND};
    int64_t numerators[2] = {0, 1};
    int64_t denominators[2] = {1, 0};
    while (rest[1]) {
        int64_t quotient = rest[0] / rest[1];
        int64_t numerator = quotient * numerators[1] + numerators[0];
        int64_t denominator = quotient * denominators[1] + denominators[0];
        if (numerator > UINT16_MAX || denominator > UINT16_MAX)
            break;
        memcpy(rest, (int64_t[]){rest[1], rest[0] % rest[1]}, sizeof rest);
        memcpy(numerators, (int64_t[]){numerators[1], numerator}, sizeof numerators);
        memcpy(denominators, (int64_t[]){denominators[1], denominator}, sizeof denominators);
    }
    kn_store_be32(fields, (uint32_t)numerators[1] << 16 | (uint32_t)denominators[1]);
}

static void add_chunk(apng *self, const char *type, bool numbered, const uint8_t *data, size_t size)
{
    uint8_t *at = kn_chunk_begin(&self->chunks, type, SEQUENCE_BYTES + size);
    if (!at)
        kn_out_of_memory();
    if (numbered) {
        kn_store_be32(at, self->sequence++);
        at += SEQUENCE_BYTES;
    }
    memcpy(at, data, size);
    kn_chunk_end(&self->chunks, at + size);
}

static void add_animation_control(const kn_animated_file *file)
{
    uint8_t fields[ANIMATION_CONTROL_BYTES];
    kn_store_be32(fields, (uint32_t)file->frame_count);
    kn_store_be32(fields + 4, file->plays);
    add_chunk(file->state, "acTL", false, fields, sizeof fields);
}

/* The disposal stays 0: the frame is left in place. */
static void add_frame_control(apng *self, const kn_animated_frame *frame)
{
    uint8_t fields[FRAME_CONTROL_BYTES - SEQUENCE_BYTES] = {0};
    kn_store_be32(fields, (uint32_t)frame->change.pixels.width);
    kn_store_be32(fields + 4, (uint32_t)frame->change.pixels.height);
    kn_store_be32(fields + 8, (uint32_t)frame->change.x);
    kn_store_be32(fields + 12, (uint32_t)frame->change.y);
    store_delay(fields + 16, frame->units);
    fields[21] = frame->change.blends;
    add_chunk(self, "fcTL", true, fields, sizeof fields);
}

static void write_frame(kn_animated_file *file, kn_animated_frame *frame)
{
    apng *self = file->state;
    bool first = !file->frame_count;
    self->chunks.size = 0;
    if (first) {
        kn_file_append(&file->out, frame->encoded.items, HEADER_BYTES);
        add_animation_control(file);
    }
    add_frame_control(self, frame);
    const uint8_t *chunk = frame->encoded.items + HEADER_BYTES;
    while (memcmp(chunk + 4, "IDAT", 4) == 0) {
        size_t size = kn_load_be32(chunk);
        add_chunk(self, first ? "IDAT" : "fdAT", !first, chunk + KN_PNG_CHUNK_HEAD_BYTES, size);
        chunk += size + KN_PNG_CHUNK_OVERHEAD;
    }
    kn_file_append(&file->out, self->chunks.bytes, self->chunks.size);
}

/* Only now is the number of frames known. */
static void end(kn_animated_file *file)
{
    apng *self = file->state;
    if (file->frame_count && !file->out.error) {
        self->chunks.size = 0;
        add_animation_control(file);
        kn_file_patch(&file->out, HEADER_BYTES, self->chunks.bytes, self->chunks.size);
        self->chunks.size = 0;
        add_chunk(self, "IEND", false, (const uint8_t *)"", 0);
        kn_file_append(&file->out, self->chunks.bytes, self->chunks.size);
    }
    free(self->chunks.bytes);
}

const kn_animated_format kn_animated_apng = {
    .suffix = ".apng",
    .clock = {.units_per_second = UNITS_PER_SECOND,
              .shortest = (int64_t)UNITS_PER_SECOND / 1000 * KN_SHORTEST_MILLISECONDS,
              .longest = (int64_t)UNITS_PER_SECOND * UINT16_MAX},
    .longest_side = INT32_MAX,
    .takes_changes = true,
    .state_size = sizeof(apng),
    .encode = encode,
    .write = write_frame,
    .end = end,
};
