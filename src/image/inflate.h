/* Deflate streams in, through libdeflate. */
#ifndef KN_IMAGE_INFLATE_H
#define KN_IMAGE_INFLATE_H

#include "image/codec.h"

typedef enum kn_framing { KN_RAW_DEFLATE, KN_ZLIB, KN_GZIP } kn_framing;

typedef enum kn_inflate_result {
    KN_INFLATED,
    KN_INFLATE_BAD_DATA,
    KN_INFLATE_NO_ROOM,
    KN_INFLATE_NO_MEMORY,
} kn_inflate_result;

/* `out->size` is the room on the way in, and the length on success. Bytes after the stream are
 * ignored. */
kn_inflate_result kn_inflate(kn_framing framing, const uint8_t *stream, size_t size, kn_bytes *out);

/* Refuses a claimed length that a stream of this size cannot reach, or that is past the limit. */
bool kn_check_inflated_size(const kn_texture_file *file, size_t stream_size, uint64_t claimed);

/* Words any result but KN_INFLATED as an error. */
bool kn_check_inflate_result(const kn_texture_file *file, kn_inflate_result result);

#endif
