/* WebP, lossy or lossless, through libwebp. Of an animated one, the first frame. */
#include "image/animated/picture.h"

#include <webp/decode.h>

enum { RIFF_SIZE_AT = 4, RIFF_HEAD_BYTES = 8 };

static bool recognise(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "RIFF") && KN_HAS_MAGIC(start, size, 8, "WEBP");
}

static bool check_status(const kn_texture_file *file, VP8StatusCode status)
{
    switch (status) {
    case VP8_STATUS_OK:
        return true;
    case VP8_STATUS_OUT_OF_MEMORY:
        return KN_FAIL_NO_MEMORY(file);
    case VP8_STATUS_NOT_ENOUGH_DATA:
        return KN_FAIL_CUT_SHORT(file);
    default:
        return KN_FAIL_DAMAGED(file, "its WebP data does not decode");
    }
}

static bool measure(const kn_texture_file *file, kn_image_info *info)
{
    WebPBitstreamFeatures features;
    return check_status(file, WebPGetFeatures(file->data, file->size, &features)) &&
           kn_set_picture_size(file, info, (uint32_t)features.width, (uint32_t)features.height);
}

static bool verify(const kn_texture_file *file)
{
    return kn_require_bytes(file,
                            (uint64_t)kn_load_le32(file->data + RIFF_SIZE_AT) + RIFF_HEAD_BYTES);
}

static bool decode_first_frame(const kn_texture_file *file, kn_image *out)
{
    void *state = NULL;
    bool sound = kn_animated_codec_webp.draw(file, NULL, 0, &state, out);
    kn_animated_codec_webp.close(state);
    return sound;
}

static bool decode(const kn_texture_file *file, kn_image *out)
{
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        return KN_FAIL(file, KN_IMAGE_UNSUPPORTED, "the installed libwebp does not fit kineo");
    if (!kn_allocate_pixels(file, out))
        return false;
    if (WebPGetFeatures(file->data, file->size, &config.input) == VP8_STATUS_OK &&
        config.input.has_animation)
        return decode_first_frame(file, out);
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = (WebPRGBABuffer){
        .rgba = out->pixels, .stride = out->width * 4, .size = kn_image_bytes(out)};
    return check_status(file, WebPDecode(file->data, file->size, &config));
}

const kn_codec kn_codec_webp = {
    .kind = "WebP",
    .recognise = recognise,
    .measure = measure,
    .measures_from_signature = true,
    .verify = verify,
    .decode = decode,
};
