/* libFuzzer target: any bytes as an Aseprite file, whose frames are then flattened. */
#include "fuzz.h"
#include "image/aseprite/sprite.h"

/* More is legal, but only slows the search. */
enum { MOST_PIXELS = 1 << 14, MOST_FRAMES = 8 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    kn_arena arena = {0};
    kn_image_error error = {0};
    kn_bytes bytes = copy_bytes(data, size);
    kn_ase_sprite *sprite =
        kn_ase_read(&(kn_texture_file){bytes.data, size, .error = &error}, &arena);
    for (size_t i = 0; sprite && i < sprite->layer_count; i++)
        sprite->layers[i]->is_drawn = true;
    bool drawable = sprite && kn_ase_check(sprite, false, &error);
    require(drawable || *error.cause);

    if (drawable && sprite->width * sprite->height <= MOST_PIXELS) {
        bool sound = kn_ase_check(sprite, true, &error);
        for (size_t i = 0; i < KN_MIN(sprite->frame_count, (size_t)MOST_FRAMES); i++) {
            kn_image picture = {0};
            bool drawn = kn_ase_flatten(&sprite->frames[i], &picture, &error);
            require(drawn ? picture.width == sprite->width : !sound && !picture.pixels);
            kn_image_free(&picture);
        }
    }
    kn_arena_free(&arena);
    free(bytes.data);
    return 0;
}
