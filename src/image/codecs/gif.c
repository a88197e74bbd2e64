/* The first picture of a GIF. */
#include "image/gif_reader.h"

static bool recognise(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "GIF87a") || KN_HAS_MAGIC(start, size, 0, "GIF89a");
}

/* The screen grows to hold the picture. */
static bool find_picture(kn_gif_reader *reader, const kn_texture_file *file, kn_image_info *info)
{
    int width = 0;
    int height = 0;
    return kn_gif_open(reader, file, &width, &height) && kn_gif_next(reader) &&
           kn_set_picture_size(file, info, (uint32_t)KN_MAX(width, reader->left + reader->width),
                               (uint32_t)KN_MAX(height, reader->top + reader->height));
}

static bool measure(const kn_texture_file *file, kn_image_info *info)
{
    kn_gif_reader reader;
    bool sound = find_picture(&reader, file, info);
    kn_gif_close(&reader);
    return sound;
}

static bool verify(const kn_texture_file *file)
{
    kn_gif_reader reader;
    bool sound = find_picture(&reader, file, &(kn_image_info){0}) && kn_gif_skip(&reader);
    kn_gif_close(&reader);
    return sound;
}

static bool decode(const kn_texture_file *file, kn_image *out)
{
    kn_gif_reader reader;
    bool sound = find_picture(&reader, file, &(kn_image_info){0}) && kn_allocate_pixels(file, out);
    if (sound)
        memset(out->pixels, 0, kn_image_bytes(out));
    sound = sound && kn_gif_draw(&reader, out);
    kn_gif_close(&reader);
    return sound;
}

const kn_codec kn_codec_gif = {
    .kind = "GIF",
    .recognise = recognise,
    .measure = measure,
    .verify = verify,
    .decode = decode,
};
