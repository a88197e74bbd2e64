#include "image/codec.h"

#include "base/limits.h"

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

bool kn_set_picture_size(const kn_texture_file *file, kn_image_info *info, uint32_t width,
                         uint32_t height)
{
    if (width == 0 || height == 0)
        return KN_FAIL_DAMAGED(file, "its size is %" PRIu32 "x%" PRIu32, width, height);
    if (width > KN_MAX_PICTURE_SIDE || height > KN_MAX_PICTURE_SIDE) {
        return KN_FAIL(file, KN_IMAGE_OVER_LIMIT,
                       "it is %" PRIu32 "x%" PRIu32 ", over the limit of %d pixels a side", width,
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
