/* PowerVR textures, versions 2 and 3. Only the first surface at full size is read, and like the
 * engine we ignore the flag for a vertical flip. */
#include "image/codec.h"
#include "image/gpu/etc1.h"
#include "image/gpu/packed.h"
#include "image/gpu/pvrtc.h"

#include <inttypes.h>
#include <stdio.h>

enum { HEADER_BYTES = 52, NO_CODE = -1 };
enum { V2_HEIGHT = 1, V2_WIDTH = 2, V2_FLAGS = 4, V2_MAGIC_AT = 44 };
enum { V3_FLAGS = 1, V3_FORMAT = 2, V3_BITS = 3, V3_HEIGHT = 6, V3_WIDTH = 7, V3_METADATA = 12 };
enum { V3_PREMULTIPLIED = 2 };

typedef enum encoding { PACKED, PVRTC_2, PVRTC_4, ETC1 } encoding;

typedef struct pixel_format {
    encoding encoding;
    int v2_code;
    int v3_code; /* version 3 spells a packed format out instead */
    kn_packing packing;
    bool ignores_alpha;
} pixel_format;

static const pixel_format formats[] = {
    {.v2_code = 0x10, .packing = {"rgba", {4, 4, 4, 4}}},
    {.v2_code = 0x11, .packing = {"rgba", {5, 5, 5, 1}}},
    {.v2_code = 0x12, .packing = {"rgba", {8, 8, 8, 8}}},
    {.v2_code = 0x13, .packing = {"rgb", {5, 6, 5}}},
    {.v2_code = 0x15, .packing = {"rgb", {8, 8, 8}}},
    {.v2_code = 0x16, .packing = {"l", {8}}},
    {.v2_code = 0x17, .packing = {"la", {8, 8}}},
    {.v2_code = 0x1A, .packing = {"bgra", {8, 8, 8, 8}}},
    {.v2_code = 0x1B, .packing = {"a", {8}}},
    {.encoding = PVRTC_2, .v2_code = NO_CODE, .v3_code = 0, .ignores_alpha = true},
    {.encoding = PVRTC_2, .v2_code = 0x18, .v3_code = 1},
    {.encoding = PVRTC_4, .v2_code = NO_CODE, .v3_code = 2, .ignores_alpha = true},
    {.encoding = PVRTC_4, .v2_code = 0x19, .v3_code = 3},
    {.encoding = ETC1, .v2_code = 0x36, .v3_code = 6},
};

typedef struct pvr_header {
    uint32_t width;
    uint32_t height;
    bool premultiplied;
    uint64_t pixels_at;
    const pixel_format *format; /* NULL for one that we cannot decode */
} pvr_header;

static bool recognise_v2(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, V2_MAGIC_AT, "PVR!");
}

static bool recognise_v3(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "PVR\3");
}

static bool is_v3(const kn_texture_file *file)
{
    return recognise_v3(file->data, file->size);
}

static const uint8_t *field_at(const kn_texture_file *file, size_t index)
{
    return file->data + index * 4;
}

static uint32_t field(const kn_texture_file *file, size_t index)
{
    return kn_load_le32(field_at(file, index));
}

static bool has_format(const kn_texture_file *file, const pixel_format *format)
{
    if (!is_v3(file))
        return format->v2_code == *field_at(file, V2_FLAGS);
    if (format->encoding != PACKED)
        return field(file, V3_BITS) == 0 && field(file, V3_FORMAT) == (uint32_t)format->v3_code;
    return memcmp(field_at(file, V3_FORMAT), format->packing.channels, 4) == 0 &&
           memcmp(field_at(file, V3_BITS), format->packing.bits, 4) == 0;
}

static pvr_header read_header(const kn_texture_file *file)
{
    pvr_header header = {.width = field(file, is_v3(file) ? V3_WIDTH : V2_WIDTH),
                         .height = field(file, is_v3(file) ? V3_HEIGHT : V2_HEIGHT),
                         .pixels_at = HEADER_BYTES};
    if (is_v3(file)) {
        header.premultiplied = field(file, V3_FLAGS) & V3_PREMULTIPLIED;
        header.pixels_at += field(file, V3_METADATA);
    }
    for (size_t i = 0; i < KN_COUNT(formats) && !header.format; i++) {
        if (has_format(file, &formats[i]))
            header.format = &formats[i];
    }
    return header;
}

static const char *name_v3_code(uint32_t code)
{
    static const struct {
        uint32_t first, last;
        const char *name;
    } families[] = {{4, 5, "PVRTC-II"}, {7, 15, "DXT or BC"}, {22, 26, "ETC2"}, {27, 50, "ASTC"}};
    for (size_t i = 0; i < KN_COUNT(families); i++) {
        if (code >= families[i].first && code <= families[i].last)
            return families[i].name;
    }
    return "unknown";
}

static bool refuse_format(const kn_texture_file *file)
{
    char what[80] = "a PVR texture with an unusual layout of channels";
    if (!is_v3(file)) {
        snprintf(what, sizeof what, "a PVR texture in pixel format 0x%02X",
                 *field_at(file, V2_FLAGS));
    } else if (field(file, V3_BITS) == 0) {
        uint32_t code = field(file, V3_FORMAT);
        snprintf(what, sizeof what, "a PVR texture in pixel format %" PRIu32 " (%s)", code,
                 name_v3_code(code));
    }
    return kn_refuse_undecodable(file, what);
}

static bool measure(const kn_texture_file *file, kn_image_info *info)
{
    if (!kn_require_bytes(file, HEADER_BYTES))
        return false;
    pvr_header header = read_header(file);
    if (!kn_set_picture_size(file, info, header.width, header.height))
        return false;
    return header.format || refuse_format(file);
}

static unsigned pvrtc_bits(const pixel_format *format)
{
    return format->encoding == PVRTC_2 ? 2 : 4;
}

static bool verify(const kn_texture_file *file)
{
    pvr_header header = read_header(file);
    size_t width = header.width;
    size_t height = header.height;
    size_t bytes = 0;
    if (header.format->encoding == PACKED)
        bytes = width * height * kn_packed_pixel_bytes(&header.format->packing);
    else if (header.format->encoding == ETC1)
        bytes = kn_etc1_bytes(width, height);
    else if ((width & (width - 1)) == 0 && (height & (height - 1)) == 0)
        bytes = kn_pvrtc_bytes(width, height, pvrtc_bits(header.format));
    else
        return KN_FAIL_DAMAGED(file, "PVRTC needs powers of two, not %zux%zu", width, height);
    return kn_require_bytes(file, header.pixels_at + bytes);
}

static void make_opaque(kn_image *image)
{
    for (size_t alpha = 3; alpha < kn_image_bytes(image); alpha += 4)
        image->pixels[alpha] = 255;
}

static bool decode(const kn_texture_file *file, kn_image *out)
{
    if (!kn_allocate_pixels(file, out))
        return false;
    pvr_header header = read_header(file);
    const uint8_t *pixels = file->data + header.pixels_at;
    if (header.format->encoding == PACKED)
        kn_unpack_pixels(&header.format->packing, pixels, out);
    else if (header.format->encoding == ETC1)
        kn_etc1_decode(pixels, out);
    else if (!kn_pvrtc_decode(pixels, pvrtc_bits(header.format), out))
        return KN_FAIL_NO_MEMORY(file);

    if (header.format->ignores_alpha)
        make_opaque(out);
    out->premultiplied = header.premultiplied;
    return true;
}

const kn_codec kn_codec_pvr2 = {
    .kind = "PVR 2",
    .recognise = recognise_v2,
    .measure = measure,
    .measures_from_signature = true,
    .verify = verify,
    .decode = decode,
};

const kn_codec kn_codec_pvr3 = {
    .kind = "PVR 3",
    .recognise = recognise_v3,
    .measure = measure,
    .measures_from_signature = true,
    .verify = verify,
    .decode = decode,
};
