#include "image/decode.h"

#include "base/limits.h"
#include "base/names.h"
#include "base/number.h"
#include "image/codec.h"

#include <errno.h>
#include <stdlib.h>

/* The first that recognises a file wins, so the weakest signatures come last. */
static const kn_codec *const codecs[] = {
    &kn_codec_png,  &kn_codec_jpeg,  &kn_codec_webp, &kn_codec_ccz,  &kn_codec_encrypted_ccz,
    &kn_codec_gzip, &kn_codec_pvr3,  &kn_codec_pkm,  &kn_codec_ktx,  &kn_codec_dds,
    &kn_codec_astc, &kn_codec_basis, &kn_codec_gif,  &kn_codec_tiff, &kn_codec_bmp,
    &kn_codec_pvr2, &kn_codec_tga,
};

/* Real files have one wrapper, but a gzip file can be made to hold itself. */
enum { MAX_WRAPPERS = 4 };

typedef struct request {
    bool verify;
    kn_image_info *info;
    kn_image *out; /* NULL to inspect */
} request;

bool kn_parse_texture_key(const char *text, kn_texture_key *key)
{
    *key = (kn_texture_key){.given = true};
    for (size_t i = 0; i < KN_TEXTURE_KEY_DIGITS; i++) {
        if (kn_hex_digit(text[i]) < 0)
            return false;
        key->words[i / 8] = key->words[i / 8] << 4 | (uint32_t)kn_hex_digit(text[i]);
    }
    return !text[KN_TEXTURE_KEY_DIGITS];
}

static const kn_codec *find_codec(const uint8_t *start, size_t size)
{
    for (size_t i = 0; i < KN_COUNT(codecs); i++) {
        if (codecs[i]->recognise(start, KN_MIN(size, KN_IMAGE_SIGNATURE_BYTES)))
            return codecs[i];
    }
    return NULL;
}

bool kn_image_recognised(const uint8_t *start, size_t size)
{
    return find_codec(start, size) != NULL;
}

static bool refuse_unknown(const kn_texture_file *file)
{
    /* Its root may follow any length of comment, so the name has to tell. */
    if (file->path && kn_ends_with_any_case(file->path, ".svg") &&
        memchr(file->data, '<', file->size))
        return kn_refuse_undecodable(file, "an SVG drawing");
    return kn_refuse_unknown(file, "a picture of any known kind");
}

static bool read_picture(const kn_codec *codec, const kn_texture_file *file, const request *wanted)
{
    if (!codec->measure(file, wanted->info))
        return false;
    if (wanted->verify && codec->verify && !codec->verify(file))
        return false;
    if (!wanted->out)
        return true;

    *wanted->out = (kn_image){.width = wanted->info->width, .height = wanted->info->height};
    if (codec->decode(file, wanted->out))
        return true;
    kn_image_free(wanted->out);
    return false;
}

static bool replace_with_contents(const kn_codec *wrapper, kn_texture_file *file)
{
    kn_bytes inner = {0};
    bool unwrapped = wrapper->unwrap(file, &inner);
    free(file->data);
    file->data = inner.data;
    file->size = inner.size;
    return unwrapped;
}

static bool read_through_wrappers(kn_texture_file *file, const request *wanted)
{
    for (int wrappers = 0;; wrappers++) {
        const kn_codec *codec = find_codec(file->data, file->size);
        if (!codec)
            return refuse_unknown(file);
        wanted->info->kind = codec->kind;
        if (!codec->unwrap)
            return read_picture(codec, file, wanted);
        if (wrappers == MAX_WRAPPERS) {
            return KN_FAIL(file, KN_IMAGE_OVER_LIMIT,
                           "it is compressed over and over, past the limit of %d layers",
                           MAX_WRAPPERS);
        }
        if (codec->describe_wrapper)
            codec->describe_wrapper(file, wanted->info);
        if (!replace_with_contents(codec, file))
            return false;
    }
}

/* The first bytes often settle the matter, and spare us reading a large file. */
static bool read_opened(kn_file_reader *reader, kn_texture_file file, const request *wanted)
{
    enum { SMALL_FILE = 64 << 10 };
    int problem =
        kn_file_reader_fill(reader, wanted->verify ? SMALL_FILE : KN_IMAGE_SIGNATURE_BYTES);
    if (problem)
        return kn_refuse_unreadable(&file, problem);
    file.data = reader->bytes.data;
    file.size = reader->bytes.size;
    const kn_codec *codec = find_codec(file.data, file.size);
    if (!codec)
        return refuse_unknown(&file);
    wanted->info->kind = codec->kind;
    if (codec->measures_from_signature) {
        if (!codec->measure(&file, wanted->info))
            return false;
        if (!wanted->verify)
            return true;
    }

    kn_bytes whole;
    problem = kn_file_reader_take(reader, KN_MAX_TEXTURE_FILE_BYTES, &whole);
    if (problem)
        return kn_refuse_unreadable(&file, problem);
    file.data = whole.data;
    file.size = whole.size;
    bool succeeded = read_through_wrappers(&file, wanted);
    free(file.data);
    return succeeded;
}

static bool read_path(const char *path, const kn_texture_key *key, const request *wanted,
                      kn_image_error *error)
{
    kn_texture_file file = {.path = path, .key = key, .error = error};
    kn_file_reader reader;
    int problem = kn_file_reader_open(&reader, path);
    *wanted->info = (kn_image_info){.kind = "unknown", .file = reader.status};
    bool succeeded =
        problem ? kn_refuse_unreadable(&file, problem) : read_opened(&reader, file, wanted);
    kn_file_reader_close(&reader);
    return succeeded;
}

static bool read_bytes(const uint8_t *bytes, size_t size, const kn_texture_key *key,
                       const request *wanted, kn_image_error *error)
{
    kn_texture_file file = {.size = size, .key = key, .error = error};
    *wanted->info = (kn_image_info){.kind = "unknown"};
    if (size == 0)
        return refuse_unknown(&file);
    if (size > KN_MAX_TEXTURE_FILE_BYTES)
        return kn_refuse_unreadable(&file, EFBIG);
    file.data = malloc(size);
    if (!file.data)
        return KN_FAIL_NO_MEMORY(&file);
    memcpy(file.data, bytes, size);
    bool succeeded = read_through_wrappers(&file, wanted);
    free(file.data);
    return succeeded;
}

bool kn_image_inspect(const char *path, const kn_texture_key *key, bool verify, kn_image_info *info,
                      kn_image_error *error)
{
    return read_path(path, key, &(request){.verify = verify, .info = info}, error);
}

bool kn_image_load(const char *path, const kn_texture_key *key, kn_image *out,
                   kn_image_error *error)
{
    kn_image_info info;
    return read_path(path, key, &(request){.verify = true, .info = &info, .out = out}, error);
}

bool kn_image_inspect_bytes(const uint8_t *bytes, size_t size, const kn_texture_key *key,
                            bool verify, kn_image_info *info, kn_image_error *error)
{
    return read_bytes(bytes, size, key, &(request){.verify = verify, .info = info}, error);
}

bool kn_image_load_bytes(const uint8_t *bytes, size_t size, const kn_texture_key *key,
                         kn_image *out, kn_image_error *error)
{
    kn_image_info info;
    request wanted = {.verify = true, .info = &info, .out = out};
    return read_bytes(bytes, size, key, &wanted, error);
}
