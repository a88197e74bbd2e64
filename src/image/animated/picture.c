#include "image/animated/picture.h"

#include "base/limits.h"

/* Browsers slow down a frame that asks for this or less. */
static const double too_fast_seconds = 0.01;
static const double slowed_seconds = 0.1;

static const kn_animated_codec *find_codec(kn_bytes start)
{
    static const kn_animated_codec *const codecs[] = {
        &kn_animated_codec_apng, &kn_animated_codec_gif, &kn_animated_codec_webp};
    for (size_t i = 0; i < KN_COUNT(codecs); i++) {
        if (codecs[i]->still->recognise(start.data, start.size))
            return codecs[i];
    }
    return NULL;
}

bool kn_is_animated_picture(const char *path)
{
    kn_file_reader reader;
    bool opened = !kn_file_reader_open(&reader, path) &&
                  !kn_file_reader_fill(&reader, KN_IMAGE_SIGNATURE_BYTES);
    const kn_animated_codec *codec = opened ? find_codec(reader.bytes) : NULL;
    bool is_animated =
        codec && reader.status.size <= KN_MAX_TEXTURE_FILE_BYTES && codec->is_animated(&reader);
    kn_file_reader_close(&reader);
    return is_animated;
}

bool kn_animated_add(const kn_texture_file *file, kn_animated_picture *picture,
                     kn_picture_frame frame)
{
    if (picture->frames.count == KN_MAX_FRAMES)
        return KN_FAIL(file, KN_IMAGE_OVER_LIMIT, "it has more than the limit of %d frames",
                       KN_MAX_FRAMES);
    if (frame.seconds <= too_fast_seconds)
        frame.seconds = slowed_seconds;
    KN_PUSH(&picture->frames, frame);
    picture->pixels_stored += (double)frame.width * frame.height;
    return picture->pixels_stored <= KN_MAX_FRAME_GIGAPIXELS * 1e9 ||
           KN_FAIL(file, KN_IMAGE_OVER_LIMIT, "its frames are past the limit of %d gigapixels",
                   KN_MAX_FRAME_GIGAPIXELS);
}

bool kn_blame_frame(kn_image_error *error, size_t index)
{
    kn_image_error inner = *error;
    if (inner.fault == KN_IMAGE_CORRUPT)
        kn_set_image_error(error, inner.fault, "%s (frame %zu)", inner.cause, index);
    return false;
}

bool kn_animated_read(kn_bytes bytes, kn_animated_picture *picture, kn_image_error *error)
{
    kn_texture_file file = {bytes.data, bytes.size, .error = error};
    *picture = (kn_animated_picture){find_codec(bytes), bytes, .passes = 1};
    if (!picture->codec)
        return kn_refuse_unknown(&file, "an animated picture");
    picture->info.kind = picture->codec->still->kind;
    bool sound = picture->codec->scan(&file, picture) &&
                 (picture->frames.count || KN_FAIL_DAMAGED(&file, "it has no frames"));
    bool is_damaged = !sound && error->fault == KN_IMAGE_CORRUPT;
    if ((sound || is_damaged) && kn_check_frame_pixels(&file, picture->frames.count,
                                                       picture->info.width, picture->info.height))
        return sound;
    picture->frames.count = 0;
    return false;
}

void kn_animated_free(kn_animated_picture *picture)
{
    KN_VECTOR_FREE(&picture->frames);
}
