/* gzip round another texture, as in `.pvr.gz`. */
#include "base/limits.h"
#include "image/inflate.h"

#include <stdlib.h>

enum { SMALLEST_FILE = 20, USUAL_EXPANSION = 32 };

static bool recognise(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "\x1F\x8B");
}

static kn_inflate_result inflate_within(const kn_texture_file *file, size_t room, kn_bytes *inner)
{
    free(inner->data);
    *inner = (kn_bytes){malloc(KN_MAX(room, 1)), room};
    return inner->data ? kn_inflate(KN_GZIP, file->data, file->size, inner) : KN_INFLATE_NO_MEMORY;
}

/* The last four bytes give the length, unless the file is cut short or padded. So a large figure
 * is believed only once the stream has outgrown a usual one. */
static bool unwrap(const kn_texture_file *file, kn_bytes *inner)
{
    if (!kn_require_bytes(file, SMALLEST_FILE))
        return false;
    size_t claimed = kn_load_le32(file->data + file->size - 4);
    size_t usual = KN_MIN((uint64_t)file->size * USUAL_EXPANSION + (1 << 20),
                          (uint64_t)KN_MAX_TEXTURE_FILE_BYTES);

    kn_inflate_result result = inflate_within(file, KN_MIN(claimed, usual), inner);
    if (result == KN_INFLATE_NO_ROOM) {
        if (claimed > usual && !kn_check_inflated_size(file, file->size, claimed))
            return false;
        result = inflate_within(file, KN_MAX(claimed, usual), inner);
    }
    if (result == KN_INFLATE_NO_ROOM) {
        /* The length is kept modulo 4 GiB. */
        return KN_FAIL(file, KN_IMAGE_OVER_LIMIT,
                       "it inflates to more than it claims: it is damaged, or past the limit of "
                       "%d MiB",
                       KN_MAX_TEXTURE_FILE_BYTES >> 20);
    }
    return kn_check_inflate_result(file, result);
}

const kn_codec kn_codec_gzip = {
    .kind = "gzip",
    .recognise = recognise,
    .unwrap = unwrap,
};
