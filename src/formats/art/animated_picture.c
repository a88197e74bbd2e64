/* An animated GIF, APNG or WebP as a sheet with one animation. */
#include "formats/art/art.h"
#include "image/animated/compositor.h"

static bool decode(const kn_texture *texture, kn_image *out, kn_image_error *error)
{
    const kn_file *file = texture->source;
    return kn_compositor_frame(file->compositor, texture->part - 1, out, error);
}

static const char *name_of(const kn_animated_picture *picture)
{
    if (picture->codec == &kn_animated_codec_gif)
        return "gif";
    return picture->codec == &kn_animated_codec_apng ? "apng" : "webp";
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    kn_file *file = reader->file;
    kn_animated_picture picture;
    kn_image_error error;
    bool sound = kn_animated_read(reader->bytes, &picture, &error);
    size_t count = picture.frames.count;
    if (!count) {
        kn_animated_free(&picture);
        kn_report_damage(reader, &error);
        return;
    }
    file->format_name = name_of(&picture);
    file->compositor = kn_compositor_create(&picture);
    if (reader->options->verify_textures)
        count = kn_compositor_verify(file->compositor, &error);

    for (size_t i = 0; i < count; i++)
        kn_add_art_step(reader, kn_add_canvas(reader, i, picture.info, decode, file),
                        picture.frames.items[i].seconds * 1000);
    kn_end_whole_animation(reader, 0.001,
                           picture.passes ? (int64_t)picture.passes : KN_LOOP_FOR_EVER, true);
    kn_check_range(reader, count);
    if (!sound || count < picture.frames.count) {
        kn_report_damage(reader, &error);
    } else if (picture.ends_abruptly) {
        kn_make_warning(kn_report(reader, root, KN_RULE_TEXTURE_CORRUPT,
                                  "it has no end mark after frame %zu, so it may be cut short",
                                  count - 1));
    }
}

static bool probe(const kn_probe *file)
{
    return kn_image_recognised(file->start.data, file->start.size) &&
           kn_is_animated_picture(file->request.path);
}

const kn_format kn_format_animated_picture = {
    .name = "animated-picture",
    .content = KN_SHEET,
    .probe = probe,
    .reads_bytes = true,
    .read = read_file,
    .names_are_its_own = true,
    .numbers_frames = true,
};
