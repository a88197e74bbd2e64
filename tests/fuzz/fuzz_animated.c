/* libFuzzer target: any bytes as an animated GIF, APNG or WebP. A frame must be the same whether it
 * is reached forwards or backwards. */
#include "base/map.h"
#include "fuzz.h"
#include "image/animated/compositor.h"

/* More is legal, but only slows the search. */
enum { MOST_PIXELS = 1 << 14, MOST_FRAMES = 8 };

/* 0 for a frame that does not decode. */
static uint64_t hash_of_frame(kn_compositor *compositor, size_t index)
{
    kn_image picture = {0};
    kn_image_error error = {0};
    bool sound = kn_compositor_frame(compositor, index, &picture, &error);
    require(sound || (*error.cause && !picture.pixels));
    uint64_t hash = sound ? kn_hash(picture.pixels, kn_image_bytes(&picture)) : 0;
    kn_image_free(&picture);
    return hash;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    kn_bytes bytes = copy_bytes(data, size);
    kn_animated_picture picture;
    kn_image_error error = {0};
    require(kn_animated_read(bytes, &picture, &error) || *error.cause);
    size_t count = KN_MIN(picture.frames.count, (size_t)MOST_FRAMES);
    if (count && picture.info.width * picture.info.height <= MOST_PIXELS) {
        uint64_t hashes[MOST_FRAMES];
        kn_compositor *compositor = kn_compositor_create(&picture);
        for (size_t i = 0; i < count; i++)
            hashes[i] = hash_of_frame(compositor, i);
        for (size_t i = count; i-- > 0;)
            require(hashes[i] == hash_of_frame(compositor, i));
        kn_compositor_destroy(compositor);
    } else {
        kn_animated_free(&picture);
    }
    free(bytes.data);
    return 0;
}
