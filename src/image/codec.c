#include "image/codec.h"

#include "base/limits.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void kn_set_image_error(kn_image_error *error, kn_image_fault fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    error->fault = fault;
    vsnprintf(error->cause, sizeof error->cause, format, arguments);
    va_end(arguments);
}

bool kn_require_bytes(const kn_texture_file *file, uint64_t end)
{
    return end <= file->size || KN_FAIL_CUT_SHORT(file);
}

bool kn_refuse_too_little_data(const kn_texture_file *file)
{
    return KN_FAIL_DAMAGED(file, "it has too little data for the size that it claims");
}

bool kn_refuse_unreadable(const kn_texture_file *file, int problem)
{
    if (problem == EFBIG) {
        return KN_FAIL(file, KN_IMAGE_OVER_LIMIT, "it is past the limit of %d MiB for a texture",
                       KN_MAX_TEXTURE_FILE_BYTES >> 20);
    }
    if (problem == ENOMEM)
        return KN_FAIL_NO_MEMORY(file);
    return KN_FAIL(file, KN_IMAGE_CORRUPT, "%s", kn_error_text(problem));
}

bool kn_refuse_undecodable(const kn_texture_file *file, const char *what)
{
    return KN_FAIL(file, KN_IMAGE_UNSUPPORTED,
                   "it is %s, which kineo cannot decode; export it as a PNG", what);
}

bool kn_set_picture_size(const kn_texture_file *file, kn_image_info *info, uint32_t width,
                         uint32_t height)
{
    if (width == 0 || height == 0)
        return KN_FAIL_DAMAGED(file, "its size is %" PRIu32 "x%" PRIu32, width, height);
    if (width > KN_MAX_PICTURE_SIDE || height > KN_MAX_PICTURE_SIDE) {
        return KN_FAIL(file, KN_IMAGE_OVER_LIMIT,
                       "it is %" PRIu32 "x%" PRIu32 ", past the limit of %d pixels a side", width,
                       height, KN_MAX_PICTURE_SIDE);
    }
    info->width = (int)width;
    info->height = (int)height;
    return true;
}

bool kn_allocate_pixels(const kn_texture_file *file, kn_image *out)
{
    return kn_image_resize(out, out->width, out->height) || KN_FAIL_NO_MEMORY(file);
}

bool kn_refuse_unknown(const kn_texture_file *file, const char *expected)
{
    if (file->size == 0)
        return KN_FAIL(file, KN_IMAGE_CORRUPT, "it is an empty file");
    if (KN_HAS_MAGIC(file->data, file->size, 0, "version https://git-lfs")) {
        return KN_FAIL(file, KN_IMAGE_CORRUPT,
                       "it is a Git LFS pointer, not the picture itself; run 'git lfs pull'");
    }
    return KN_FAIL(file, KN_IMAGE_CORRUPT, "it is not %s", expected);
}

bool kn_check_frame_pixels(const kn_texture_file *file, size_t frames, int width, int height)
{
    return (double)frames * width * height <= KN_MAX_FRAME_GIGAPIXELS * 1e9 ||
           KN_FAIL(file, KN_IMAGE_OVER_LIMIT,
                   "its %zu frames of %dx%d are past the limit of %d gigapixels in all", frames,
                   width, height, KN_MAX_FRAME_GIGAPIXELS);
}
