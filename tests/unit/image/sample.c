#include "sample.h"

#include "base/arena.h"

#include <check.h>
#include <libdeflate.h>
#include <string.h>

static kn_arena memory;

/* A file has room for the next power of two, so it needs no capacity of its own. */
static size_t room_for(size_t size)
{
    size_t room = 1;
    while (room < size)
        room *= 2;
    return room;
}

static uint8_t *extend(sample *file, size_t count)
{
    if (!file->bytes || file->size + count > room_for(file->size)) {
        uint8_t *grown = kn_arena_alloc(&memory, room_for(file->size + count), 1);
        if (file->bytes)
            memcpy(grown, file->bytes, file->size);
        file->bytes = grown;
    }
    file->size += count;
    return file->bytes + file->size - count;
}

void sample_add(sample *file, const void *bytes, size_t size)
{
    if (size)
        memcpy(extend(file, size), bytes, size);
}

void sample_add_zeros(sample *file, size_t count)
{
    memset(extend(file, count), 0, count);
}

void sample_add_noise(sample *file, uint32_t *seed, size_t count)
{
    uint8_t *bytes = extend(file, count);
    for (size_t i = 0; i < count; i++)
        bytes[i] = (uint8_t)sample_random(seed, 256);
}

void sample_add_be(sample *file, size_t bytes, uint64_t value)
{
    while (bytes--)
        *extend(file, 1) = (uint8_t)(value >> bytes * 8);
}

void sample_add_le(sample *file, size_t bytes, uint64_t value)
{
    for (size_t i = 0; i < bytes; i++)
        *extend(file, 1) = (uint8_t)(value >> i * 8);
}

static sample compress_with(__typeof__(libdeflate_zlib_compress) *compress, sample plain)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
    size_t room = libdeflate_gzip_compress_bound(compressor, plain.size);
    sample packed = {0};
    uint8_t *out = extend(&packed, room);
    packed.size = compress(compressor, plain.bytes, plain.size, out, room);
    libdeflate_free_compressor(compressor);
    return packed;
}

sample sample_zlib(sample plain)
{
    return compress_with(libdeflate_zlib_compress, plain);
}

sample sample_gzip(sample plain)
{
    return compress_with(libdeflate_gzip_compress, plain);
}

sample sample_pvr2(int width, int height, uint32_t flags)
{
    const uint32_t words[11] = {52, (uint32_t)height, (uint32_t)width, 0, flags};
    sample file = {0};
    for (size_t i = 0; i < KN_COUNT(words); i++)
        sample_add_le(&file, 4, words[i]);
    SAMPLE_ADD(&file, "PVR!\1\0\0\0");
    return file;
}

sample sample_pvr3(int width, int height, const char *format, uint32_t flags)
{
    enum { METADATA_BYTES = 15 };
    const uint32_t words[] = {0, 0, (uint32_t)height, (uint32_t)width, 1, 1, 1, 1, METADATA_BYTES};
    sample file = {0};
    SAMPLE_ADD(&file, "PVR\3");
    sample_add_le(&file, 4, flags);
    sample_add(&file, format, 8);
    for (size_t i = 0; i < KN_COUNT(words); i++)
        sample_add_le(&file, 4, words[i]);
    sample_add_zeros(&file, METADATA_BYTES);
    return file;
}

uint32_t sample_random(uint32_t *seed, uint32_t limit)
{
    *seed = *seed * 1664525 + 1013904223;
    uint32_t mixed = (*seed ^ *seed >> 15) * 0x2C1B3C6D;
    return (uint32_t)((uint64_t)mixed * limit >> 32);
}

kn_image sample_picture(int width, int height)
{
    kn_image image = {.width = width, .height = height};
    image.pixels = kn_arena_alloc(&memory, kn_image_bytes(&image), 1);
    return image;
}

kn_image sample_decode_with_key(sample file, const kn_texture_key *key)
{
    kn_image loaded = {0};
    kn_image_error error = {0};
    ck_assert_msg(kn_image_load_bytes(file.bytes, file.size, key, &loaded, &error), "%s",
                  error.cause);
    kn_image image = sample_picture(loaded.width, loaded.height);
    image.premultiplied = loaded.premultiplied;
    memcpy(image.pixels, loaded.pixels, kn_image_bytes(&image));
    kn_image_free(&loaded);
    return image;
}

kn_image sample_decode(sample file)
{
    return sample_decode_with_key(file, NULL);
}

uint32_t sample_pixel(const kn_image *image, int x, int y)
{
    const uint8_t *at = kn_image_at(image, x, y);
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

void sample_expect_same(const kn_image *actual, const kn_image *expected)
{
    ck_assert_int_eq(actual->width, expected->width);
    ck_assert_int_eq(actual->height, expected->height);
    for (int y = 0; y < actual->height; y++) {
        for (int x = 0; x < actual->width; x++) {
            uint32_t got = sample_pixel(actual, x, y);
            uint32_t wanted = sample_pixel(expected, x, y);
            if (got != wanted)
                ck_abort_msg("pixel (%d, %d) is %08X, not %08X", x, y, got, wanted);
        }
    }
}

void sample_expect_error(const kn_image_error *error, kn_image_fault fault, const char *words)
{
    ck_assert_msg(strstr(error->cause, words), "'%s' lacks '%s'", error->cause, words);
    ck_assert_int_eq(error->fault, fault);
}

void sample_expect_refusal(sample file, kn_image_fault fault, const char *words)
{
    kn_image image = {0};
    kn_image_error error = {0};
    ck_assert(!kn_image_load_bytes(file.bytes, file.size, NULL, &image, &error));
    ck_assert(!image.pixels && !image.width && !image.height);
    sample_expect_error(&error, fault, words);
}

void sample_expect_cuts_to_be_noticed(sample file, const kn_texture_key *key)
{
    kn_image whole = sample_decode_with_key(file, key);
    for (size_t size = 0; size < file.size; size++) {
        kn_image image = {0};
        kn_image_error error;
        if (kn_image_load_bytes(file.bytes, size, key, &image, &error))
            sample_expect_same(&image, &whole);
        else if (error.fault != KN_IMAGE_CORRUPT)
            ck_abort_msg("cut to %zu bytes: %s", size, error.cause);
        kn_image_free(&image);
    }
}
