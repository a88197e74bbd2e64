/* libFuzzer target: any bytes as a texture. Whatever decodes must also survive being written as a
 * PNG and read back. */
#include "fuzz.h"
#include "image/byte_order.h"
#include "image/decode.h"
#include "image/png/format.h"
#include "image/png_write.h"

#include <libdeflate.h>

/* Larger pictures are legal, but only slow the search. */
enum { MAX_PIXELS = 1 << 18 };

static void check_round_trip(const kn_image *image)
{
    kn_png_encoder *encoder = kn_png_encoder_create();
    size_t size = 0;
    const uint8_t *png = kn_png_encode(encoder, image, &size);
    kn_image again = {0};
    kn_image_error error;
    require(png && kn_image_load_bytes(png, size, NULL, &again, &error));
    require(again.width == image->width && again.height == image->height);
    require(memcmp(again.pixels, image->pixels, kn_image_bytes(image)) == 0);
    kn_image_free(&again);
    kn_png_encoder_destroy(encoder);
}

static void check_texture(const uint8_t *data, size_t size)
{
    static const kn_texture_key key = {.given = true, .words = {1, 2, 3, 4}};
    kn_image_info info;
    kn_image_error error;
    bool verified = kn_image_inspect_bytes(data, size, &key, true, &info, &error);
    if (verified && info.width * info.height > MAX_PIXELS)
        return;

    kn_image image = {0};
    if (!kn_image_load_bytes(data, size, &key, &image, &error)) {
        require(!image.pixels && error.cause[0]);
        return;
    }
    require(verified && image.width == info.width && image.height == info.height);
    kn_image_straighten(&image);
    check_round_trip(&image);
    kn_image_free(&image);
}

/* Otherwise almost no mutation of a PNG would get past its checksums. */
static void repair_png_checksums(uint8_t *data, size_t size)
{
    for (size_t at = KN_PNG_SIGNATURE_BYTES; size - at >= KN_PNG_CHUNK_OVERHEAD;) {
        size_t length = kn_load_be32(data + at);
        if (length > size - at - KN_PNG_CHUNK_OVERHEAD)
            return;
        kn_store_be32(data + at + KN_PNG_CHUNK_HEAD_BYTES + length,
                      libdeflate_crc32(0, data + at + 4, length + 4));
        at += length + KN_PNG_CHUNK_OVERHEAD;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_texture(data, size);
    if (size > KN_PNG_SIGNATURE_BYTES &&
        memcmp(data, KN_PNG_SIGNATURE, KN_PNG_SIGNATURE_BYTES) == 0) {
        uint8_t *repaired = malloc(size);
        require(repaired != NULL);
        repair_png_checksums(memcpy(repaired, data, size), size);
        check_texture(repaired, size);
        free(repaired);
    }
    return 0;
}
