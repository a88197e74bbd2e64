/* GIF through cgif, with one palette. Where pictures have clear pixels, each frame replaces the
 * last; otherwise the clear index stands for what has not changed. */
#include "image/palette.h"
#include "output/animated_format.h"

#include <cgif.h>
#include <errno.h>
#include <string.h>

typedef struct {
    kn_palette *palette;
    CGIF *writer;
    uint8_t *shown; /* the last frame's indices */
} gif;

static size_t pixel_count(const kn_animated_file *file)
{
    return (size_t)file->width * (size_t)file->height;
}

static void study(kn_animated_file *file, const kn_image *picture)
{
    gif *self = file->state;
    if (!self->palette)
        self->palette = kn_palette_create();
    kn_palette_study(self->palette, picture);
}

static int send_bytes(void *context, const uint8_t *bytes, const size_t size)
{
    kn_file_append(context, bytes, size);
    return 0;
}

static void require(kn_animated_file *file, bool succeeded)
{
    if (!succeeded && !file->out.error)
        file->out.error = ENOMEM;
}

static void begin(kn_animated_file *file)
{
    gif *self = file->state;
    uint8_t colours[KN_PALETTE_ENTRIES][3];
    size_t count = kn_palette_choose(self->palette, colours);
    bool has_clear = kn_palette_has_clear(self->palette);
    CGIF_Config config = {
        .pGlobalPalette = colours[0],
        .numGlobalPaletteEntries = (uint16_t)KN_MAX(count, 2),
        .attrFlags = CGIF_ATTR_IS_ANIMATED | (has_clear ? CGIF_ATTR_HAS_TRANSPARENCY : 0) |
                     (file->plays == 1 ? CGIF_ATTR_NO_LOOP : 0),
        /* A GIF counts the repeats that follow the first play. */
        .numLoops = (uint16_t)(file->plays ? KN_MIN(file->plays - 1, UINT16_MAX) : 0),
        .width = (uint16_t)file->width,
        .height = (uint16_t)file->height,
        .pWriteFn = send_bytes,
        .pContext = &file->out,
    };
    self->shown = has_clear ? NULL : kn_alloc(pixel_count(file), 1);
    self->writer = cgif_newgif(&config);
    require(file, self->writer != NULL);
}

static bool encode(const kn_animated_file *file, kn_animated_frame *frame)
{
    const gif *self = file->state;
    KN_RESERVE(&frame->encoded, pixel_count(file));
    kn_palette_map(self->palette, frame->picture, frame->encoded.items);
    return true;
}

static void clear_unchanged(uint8_t *restrict indices, uint8_t *restrict shown, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint8_t index = indices[i];
        indices[i] = index == shown[i] ? KN_CLEAR_INDEX : index;
        shown[i] = index;
    }
}

static void write_frame(kn_animated_file *file, kn_animated_frame *frame)
{
    gif *self = file->state;
    CGIF_FrameConfig config = {.pImageData = frame->encoded.items, .delay = (uint16_t)frame->units};
    if (self->shown)
        clear_unchanged(config.pImageData, self->shown, pixel_count(file));
    if (self->shown && file->frame_count) {
        config.attrFlags = CGIF_FRAME_ATTR_HAS_SET_TRANS;
        config.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        config.transIndex = KN_CLEAR_INDEX;
    }
    require(file, cgif_addframe(self->writer, &config) == CGIF_OK);
}

static void end(kn_animated_file *file)
{
    gif *self = file->state;
    if (self->writer)
        require(file, cgif_close(self->writer) == CGIF_OK);
    kn_palette_destroy(self->palette);
    free(self->shown);
}

const kn_animated_format kn_animated_gif = {
    .suffix = ".gif",
    /* Browsers stretch a delay under 2 to 10. */
    .clock = {.units_per_second = 100, .shortest = 2, .longest = UINT16_MAX},
    .longest_side = UINT16_MAX,
    .state_size = sizeof(gif),
    .study = study,
    .begin = begin,
    .encode = encode,
    .write = write_frame,
    .end = end,
};
