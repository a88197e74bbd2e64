/* GPU containers that we know but do not decode. Where the header gives a size we pass it on, so
 * that frames can be checked against it. */
#include "image/codec.h"

static bool refuse(const kn_texture_file *file, kn_image_info *info, const char *what,
                   uint32_t width, uint32_t height)
{
    /* A size that makes no sense stays unknown. */
    (void)kn_set_picture_size(file, info, width, height);
    return kn_refuse_undecodable(file, what);
}

/* 0 past the end of the file. */
static uint32_t word_at(const kn_texture_file *file, size_t offset)
{
    return offset + 4 <= file->size ? kn_load_le32(file->data + offset) : 0;
}

/* A magic of a few letters might also start a text file. */
static bool is_binary(const uint8_t *start, size_t size)
{
    return memchr(start, 0, size) != NULL;
}

static bool recognise_ktx(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "\xABKTX");
}

static bool measure_ktx(const kn_texture_file *file, kn_image_info *info)
{
    size_t size_at = KN_HAS_MAGIC(file->data, file->size, 4, " 20") ? 20 : 36;
    return refuse(file, info, "a KTX texture", word_at(file, size_at), word_at(file, size_at + 4));
}

static bool recognise_dds(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "DDS ") && is_binary(start, size);
}

static bool measure_dds(const kn_texture_file *file, kn_image_info *info)
{
    return refuse(file, info, "a DDS texture", word_at(file, 16), word_at(file, 12));
}

static bool recognise_astc(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "\x13\xAB\xA1\x5C");
}

static bool measure_astc(const kn_texture_file *file, kn_image_info *info)
{
    return refuse(file, info, "an ASTC texture", word_at(file, 7) & 0xFFFFFF,
                  word_at(file, 10) & 0xFFFFFF);
}

static bool recognise_basis(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "sB") && is_binary(start, size);
}

static bool measure_basis(const kn_texture_file *file, kn_image_info *info)
{
    return refuse(file, info, "a Basis Universal texture", 0, 0);
}

const kn_codec kn_codec_ktx = {
    .kind = "KTX",
    .recognise = recognise_ktx,
    .measure = measure_ktx,
    .measures_from_signature = true,
};

const kn_codec kn_codec_dds = {
    .kind = "DDS",
    .recognise = recognise_dds,
    .measure = measure_dds,
    .measures_from_signature = true,
};

const kn_codec kn_codec_astc = {
    .kind = "ASTC",
    .recognise = recognise_astc,
    .measure = measure_astc,
    .measures_from_signature = true,
};

const kn_codec kn_codec_basis = {
    .kind = "Basis",
    .recognise = recognise_basis,
    .measure = measure_basis,
    .measures_from_signature = true,
};
