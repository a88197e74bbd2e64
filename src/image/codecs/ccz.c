/* cocos2d's zlib wrapper round another texture, as in `.pvr.ccz`, plain or encrypted. */
#include "base/limits.h"
#include "image/codec.h"
#include "image/inflate.h"

#include <stdlib.h>

enum { METHOD_AT = 4, VERSION_AT = 6, LENGTH_AT = 12, HEADER_BYTES = 16, ZLIB_HEADER_BYTES = 2 };

static bool recognise_plain(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "CCZ!");
}

static bool recognise_encrypted(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "CCZp");
}

static void describe(const kn_texture_file *file, kn_image_info *info)
{
    unsigned newest = recognise_plain(file->data, file->size) ? 2 : 0;
    info->is_newer_ccz |=
        file->size >= HEADER_BYTES && kn_load_be16(file->data + VERSION_AT) > newest;
}

static bool unwrap_plain(const kn_texture_file *file, kn_bytes *inner)
{
    if (!kn_require_bytes(file, HEADER_BYTES + ZLIB_HEADER_BYTES))
        return false;
    if (kn_load_be16(file->data + METHOD_AT) != 0)
        return kn_refuse_undecodable(file, "a CCZ file that is not compressed with zlib");

    size_t stream_size = file->size - HEADER_BYTES;
    size_t claimed = kn_load_be32(file->data + LENGTH_AT);
    if (!kn_check_inflated_size(file, stream_size, claimed))
        return false;
    *inner = (kn_bytes){malloc(KN_MAX(claimed, 1)), claimed};
    if (!inner->data)
        return KN_FAIL_NO_MEMORY(file);
    kn_inflate_result result = kn_inflate(KN_ZLIB, file->data + HEADER_BYTES, stream_size, inner);
    return kn_check_inflate_result(file, result);
}

/* A sane length and a zlib header (RFC 1950). One wrong key in some 7,000 passes, and then fails
 * to inflate. */
static bool looks_decrypted(const uint8_t *data)
{
    unsigned header = kn_load_be16(data + HEADER_BYTES);
    return (header & 0x8F20) == 0x0800 && header % 31 == 0 &&
           kn_load_be32(data + LENGTH_AT) <= KN_MAX_TEXTURE_FILE_BYTES;
}

static bool unwrap_encrypted(const kn_texture_file *file, kn_bytes *inner)
{
    if (!file->key || !file->key->given) {
        return KN_FAIL(file, KN_IMAGE_UNSUPPORTED,
                       "it is encrypted; give its owner's key with --texture-key");
    }
    if (!kn_require_bytes(file, HEADER_BYTES + 4))
        return false;
    kn_ccz_decrypt(file->key, file->data + LENGTH_AT, file->size - LENGTH_AT);
    if (!looks_decrypted(file->data)) {
        return KN_FAIL(file, KN_IMAGE_UNSUPPORTED,
                       "it is encrypted, and the key given with --texture-key is wrong");
    }
    return unwrap_plain(file, inner);
}

const kn_codec kn_codec_ccz = {
    .kind = "CCZ",
    .recognise = recognise_plain,
    .unwrap = unwrap_plain,
    .describe_wrapper = describe,
};

const kn_codec kn_codec_encrypted_ccz = {
    .kind = "encrypted CCZ",
    .recognise = recognise_encrypted,
    .unwrap = unwrap_encrypted,
    .describe_wrapper = describe,
};
