/* The pictures of a GIF as frames. */
#include "image/animated/picture.h"
#include "image/gif_reader.h"

static kn_picture_frame frame_of(const kn_gif_reader *reader)
{
    /* Some old writers gave 4 for "restore", and browsers follow them. */
    static const kn_disposal disposals[8] = {
        [2] = KN_DISPOSE_CLEAR, [3] = KN_DISPOSE_RESTORE, [4] = KN_DISPOSE_RESTORE};
    return (kn_picture_frame){.seconds = reader->centiseconds / 100.0,
                              .x = reader->left,
                              .y = reader->top,
                              .width = reader->width,
                              .height = reader->height,
                              .disposal = disposals[reader->disposal]};
}

/* The screen grows to hold the first picture. */
static bool scan_pictures(kn_gif_reader *reader, const kn_texture_file *file,
                          kn_animated_picture *picture)
{
    int width = 0;
    int height = 0;
    if (!kn_gif_open(reader, file, &width, &height) || !kn_gif_next(reader) ||
        !kn_set_picture_size(file, &picture->info,
                             (uint32_t)KN_MAX(width, reader->left + reader->width),
                             (uint32_t)KN_MAX(height, reader->top + reader->height)))
        return false;
    do {
        if (!kn_gif_skip(reader) || !kn_animated_add(file, picture, frame_of(reader)))
            return false;
    } while (kn_gif_next(reader));
    picture->ends_abruptly = !reader->has_ended;
    return !reader->is_in_frame;
}

static bool scan(const kn_texture_file *file, kn_animated_picture *picture)
{
    kn_gif_reader reader;
    bool sound = scan_pictures(&reader, file, picture);
    if (reader.has_repeats)
        picture->passes = reader.repeats ? reader.repeats + 1 : 0;
    kn_gif_close(&reader);
    return sound || kn_blame_frame(file->error, picture->frames.count);
}

/* A second frame that is damaged counts, or the file would pass as a sound plain picture. */
static bool is_animated(kn_file_reader *source)
{
    if (kn_file_reader_fill(source, SIZE_MAX))
        return false;
    kn_texture_file file = {source->bytes.data, source->bytes.size, .error = &(kn_image_error){0}};
    kn_gif_reader reader;
    bool has_second = kn_gif_open(&reader, &file, &(int){0}, &(int){0}) && kn_gif_next(&reader) &&
                      kn_gif_skip(&reader) && (kn_gif_next(&reader) || reader.is_in_frame);
    kn_gif_close(&reader);
    return has_second;
}

static bool draw(const kn_texture_file *file, const kn_animated_picture *picture, size_t index,
                 void **state, kn_image *canvas)
{
    (void)picture;
    if (!index) {
        *state = calloc(1, sizeof(kn_gif_reader));
        if (!*state)
            return KN_FAIL_NO_MEMORY(file);
        if (!kn_gif_open(*state, file, &(int){0}, &(int){0}))
            return false;
    }
    kn_gif_reader *reader = *state;
    reader->file = file;
    return kn_gif_next(reader) && kn_gif_draw(reader, canvas);
}

static void close_reader(void *state)
{
    kn_gif_close(state);
    free(state);
}

const kn_animated_codec kn_animated_codec_gif = {&kn_codec_gif, is_animated, scan, draw,
                                                 close_reader};
