#include "image/png_save.h"

#include "image/png_write.h"
#include "platform/file_writer.h"

#include <errno.h>

int kn_png_save(const char *path, const kn_image *image)
{
    kn_png_encoder *encoder = kn_png_encoder_create();
    size_t size = 0;
    const uint8_t *png = kn_png_encode(encoder, image, &size);
    int error = png ? kn_file_write(path, png, size) : ENOMEM;
    kn_png_encoder_destroy(encoder);
    return error;
}
