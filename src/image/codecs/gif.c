/* The first picture of a GIF. We walk its blocks, and SDL2_image decodes it. */
#include "image/sdl_image.h"

enum { SCREEN_SIZE_AT = 6, SCREEN_FLAGS_AT = 10, HEADER_BYTES = 13 };
enum { EXTENSION = '!', PICTURE = ',', DESCRIPTOR_BYTES = 10 };

/* No code stands for more pixels than this, and none that does is shorter than a byte. */
enum { MAX_PIXELS_A_BYTE = 4096 };

typedef struct picture {
    uint32_t left, top, width, height;
    size_t data_at;
} picture;

static bool recognise(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "GIF87a") || KN_HAS_MAGIC(start, size, 0, "GIF89a");
}

static size_t palette_bytes(uint8_t flags)
{
    return flags & 0x80 ? (size_t)6 << (flags & 7) : 0;
}

static bool skip_sub_blocks(const kn_texture_file *file, size_t *at)
{
    while (kn_require_bytes(file, *at + 1)) {
        size_t length = file->data[*at];
        *at += length + 1;
        if (length == 0)
            return true;
    }
    return false;
}

static bool find_first_picture(const kn_texture_file *file, picture *first)
{
    if (!kn_require_bytes(file, HEADER_BYTES))
        return false;
    size_t at = HEADER_BYTES + palette_bytes(file->data[SCREEN_FLAGS_AT]);
    while (at < file->size && file->data[at] == EXTENSION) {
        at += 2;
        if (!skip_sub_blocks(file, &at))
            return false;
    }
    if (!kn_require_bytes(file, at + DESCRIPTOR_BYTES))
        return false;
    const uint8_t *fields = file->data + at;
    *first = (picture){.left = kn_load_le16(fields + 1),
                       .top = kn_load_le16(fields + 3),
                       .width = kn_load_le16(fields + 5),
                       .height = kn_load_le16(fields + 7),
                       .data_at = at + DESCRIPTOR_BYTES + palette_bytes(fields[9]) + 1};
    return (fields[0] == PICTURE && first->width && first->height) ||
           KN_FAIL_DAMAGED(file, "it holds no picture");
}

/* The picture may cover only part of the screen, or stick out of it. */
static bool measure(const kn_texture_file *file, kn_image_info *info)
{
    picture first;
    if (!find_first_picture(file, &first))
        return false;
    uint32_t width = kn_load_le16(file->data + SCREEN_SIZE_AT);
    uint32_t height = kn_load_le16(file->data + SCREEN_SIZE_AT + 2);
    return kn_set_picture_size(file, info, KN_MAX(width, first.left + first.width),
                               KN_MAX(height, first.top + first.height));
}

static bool verify(const kn_texture_file *file)
{
    picture first;
    if (!find_first_picture(file, &first))
        return false;
    size_t end = first.data_at;
    if (!skip_sub_blocks(file, &end))
        return false;
    return first.width * first.height / MAX_PIXELS_A_BYTE <= end - first.data_at ||
           kn_refuse_too_little_data(file);
}

static bool decode(const kn_texture_file *file, kn_image *out)
{
    picture first;
    return find_first_picture(file, &first) &&
           kn_sdl_image_decode(file, KN_SDL_GIF, (int)first.left, (int)first.top, out);
}

const kn_codec kn_codec_gif = {
    .kind = "GIF",
    .recognise = recognise,
    .measure = measure,
    .verify = verify,
    .decode = decode,
};
