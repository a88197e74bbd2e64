/* ETC1 in a `.pkm` file. It has no alpha, so the engine takes that from the red channel of a second
 * texture, whose name ends in `@alpha`. */
#include "base/limits.h"
#include "image/codec.h"
#include "image/gpu/etc1.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH_AT = 12, HEIGHT_AT = 14, HEADER_BYTES = 16 };

static bool is_etc2(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "PKM 20");
}

static bool recognise(const uint8_t *start, size_t size)
{
    return KN_HAS_MAGIC(start, size, 0, "PKM 10") || is_etc2(start, size);
}

static bool measure(const kn_texture_file *file, kn_image_info *info)
{
    bool sized = kn_require_bytes(file, HEADER_BYTES) &&
                 kn_set_picture_size(file, info, kn_load_be16(file->data + WIDTH_AT),
                                     kn_load_be16(file->data + HEIGHT_AT));
    if (!is_etc2(file->data, file->size))
        return sized;
    info->kind = "ETC2";
    return kn_refuse_undecodable(file, "an ETC2 texture");
}

static bool blame_alpha_file(const kn_texture_file *file, kn_image_error error)
{
    return KN_FAIL(file, error.fault, "its @alpha file cannot be read: %s", error.cause);
}

/* Leaves `bytes` empty if there is no such file. Read as bytes, it can have none of its own. */
static bool read_alpha_file(const kn_texture_file *file, kn_bytes *bytes)
{
    char path[PATH_MAX];
    *bytes = (kn_bytes){0};
    if (!file->path || snprintf(path, sizeof path, "%s@alpha", file->path) >= PATH_MAX)
        return true;
    int problem = kn_file_read(path, KN_MAX_TEXTURE_FILE_BYTES, bytes);
    if (!problem || problem == ENOENT || problem == ENAMETOOLONG)
        return true;
    kn_refuse_unreadable(file, problem);
    return blame_alpha_file(file, *file->error);
}

static bool verify(const kn_texture_file *file)
{
    size_t blocks =
        kn_etc1_bytes(kn_load_be16(file->data + WIDTH_AT), kn_load_be16(file->data + HEIGHT_AT));
    kn_bytes alpha;
    if (!kn_require_bytes(file, HEADER_BYTES + blocks) || !read_alpha_file(file, &alpha))
        return false;
    kn_image_info info;
    bool sound = !alpha.data || kn_image_inspect_bytes(alpha.data, alpha.size, file->key, true,
                                                       &info, file->error);
    free(alpha.data);
    return sound || blame_alpha_file(file, *file->error);
}

/* The engine samples both at the same coordinates, so the mask may be of another size. */
static void take_alpha_from_red(const kn_image *mask, kn_image *out)
{
    for (int y = 0; y < out->height; y++) {
        int mask_y = y * mask->height / out->height;
        for (int x = 0; x < out->width; x++)
            kn_image_at(out, x, y)[3] = *kn_image_at(mask, x * mask->width / out->width, mask_y);
    }
}

static bool apply_alpha_file(const kn_texture_file *file, kn_image *out)
{
    kn_bytes alpha;
    if (!read_alpha_file(file, &alpha))
        return false;
    if (!alpha.data)
        return true;
    kn_image mask = {0};
    bool loaded = kn_image_load_bytes(alpha.data, alpha.size, file->key, &mask, file->error);
    free(alpha.data);
    if (!loaded)
        return blame_alpha_file(file, *file->error);
    take_alpha_from_red(&mask, out);
    kn_image_free(&mask);
    return true;
}

static bool decode(const kn_texture_file *file, kn_image *out)
{
    if (!kn_allocate_pixels(file, out))
        return false;
    kn_etc1_decode(file->data + HEADER_BYTES, out);
    return apply_alpha_file(file, out);
}

const kn_codec kn_codec_pkm = {
    .kind = "ETC1",
    .recognise = recognise,
    .measure = measure,
    .measures_from_signature = true,
    .verify = verify,
    .decode = decode,
};
