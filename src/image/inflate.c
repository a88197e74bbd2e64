#include "image/inflate.h"

#include "base/limits.h"

#include <inttypes.h>
#include <libdeflate.h>

/* The longest match is 258 bytes and takes at least two bits. */
enum { MAX_EXPANSION = 258 * 4 };

kn_inflate_result kn_inflate(kn_framing framing, const uint8_t *stream, size_t size, kn_bytes *out)
{
    static __typeof__(libdeflate_deflate_decompress) *const decompress[] = {
        [KN_RAW_DEFLATE] = libdeflate_deflate_decompress,
        [KN_ZLIB] = libdeflate_zlib_decompress,
        [KN_GZIP] = libdeflate_gzip_decompress,
    };
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    if (!decompressor)
        return KN_INFLATE_NO_MEMORY;
    size_t length = 0;
    enum libdeflate_result result =
        decompress[framing](decompressor, stream, size, out->data, out->size, &length);
    libdeflate_free_decompressor(decompressor);

    if (result == LIBDEFLATE_INSUFFICIENT_SPACE)
        return KN_INFLATE_NO_ROOM;
    if (result != LIBDEFLATE_SUCCESS)
        return KN_INFLATE_BAD_DATA;
    out->size = length;
    return KN_INFLATED;
}

bool kn_check_inflated_size(const kn_texture_file *file, size_t stream_size, uint64_t claimed)
{
    if (claimed > KN_MAX_TEXTURE_FILE_BYTES) {
        return KN_FAIL(file, KN_IMAGE_OVER_LIMIT,
                       "it claims to inflate to %" PRIu64 " bytes, past the limit of %d MiB",
                       claimed, KN_MAX_TEXTURE_FILE_BYTES >> 20);
    }
    if (claimed > (uint64_t)stream_size * MAX_EXPANSION) {
        return KN_FAIL(file, KN_IMAGE_CORRUPT,
                       "it is cut short or damaged: %zu compressed bytes cannot hold the %" PRIu64
                       " that it claims",
                       stream_size, claimed);
    }
    return true;
}

bool kn_check_inflate_result(const kn_texture_file *file, kn_inflate_result result)
{
    switch (result) {
    case KN_INFLATED:
        return true;
    case KN_INFLATE_NO_MEMORY:
        return KN_FAIL_NO_MEMORY(file);
    case KN_INFLATE_NO_ROOM:
        return KN_FAIL_DAMAGED(file, "it inflates to more than its header says");
    default:
        return KN_FAIL(file, KN_IMAGE_CORRUPT,
                       "it is cut short or damaged: its compressed data does not inflate");
    }
}
