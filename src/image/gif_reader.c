#include "image/gif_reader.h"

#include <gif_lib.h>
#include <stdlib.h>

/* No code stands for more pixels than this, and none that does is shorter than a byte. */
enum { MAX_PIXELS_A_BYTE = 4096 };

static int supply_bytes(GifFileType *gif, GifByteType *buffer, int wanted)
{
    kn_gif_reader *reader = gif->UserData;
    size_t count = KN_MIN((size_t)wanted, reader->file->size - reader->position);
    memcpy(buffer, reader->file->data + reader->position, count);
    reader->position += count;
    reader->cut_short |= count < (size_t)wanted;
    return (int)count;
}

static bool refuse(const kn_gif_reader *reader, int error, const char *damage)
{
    if (reader->cut_short)
        return KN_FAIL_CUT_SHORT(reader->file);
    if (error == D_GIF_ERR_NOT_ENOUGH_MEM)
        return KN_FAIL_NO_MEMORY(reader->file);
    return KN_FAIL_DAMAGED(reader->file, "%s", damage);
}

bool kn_gif_open(kn_gif_reader *reader, const kn_texture_file *file, int *width, int *height)
{
    int error = 0;
    *reader = (kn_gif_reader){.file = file};
    reader->gif = DGifOpen(reader, supply_bytes, &error);
    if (!reader->gif)
        return refuse(reader, error, "its header cannot be read");
    *width = reader->gif->SWidth;
    *height = reader->gif->SHeight;
    return true;
}

static void read_control(kn_gif_reader *reader, const GifByteType *block)
{
    GraphicsControlBlock control;
    if (!DGifExtensionToGCB(block[0], block + 1, &control))
        return;
    reader->transparent_index = control.TransparentColor;
    reader->centiseconds = control.DelayTime;
    reader->disposal = control.DisposalMode;
}

/* A block starts with its length. */
static bool read_extension(kn_gif_reader *reader)
{
    int kind = 0;
    GifByteType *block = NULL;
    bool sound = DGifGetExtension(reader->gif, &kind, &block);
    reader->is_in_frame |= kind == GRAPHICS_EXT_FUNC_CODE;
    if (sound && block && kind == GRAPHICS_EXT_FUNC_CODE)
        read_control(reader, block);
    bool counts = sound && block && kind == APPLICATION_EXT_FUNC_CODE &&
                  (KN_HAS_MAGIC(block + 1, (size_t)block[0], 0, "NETSCAPE2.0") ||
                   KN_HAS_MAGIC(block + 1, (size_t)block[0], 0, "ANIMEXTS1.0"));
    while (sound && block) {
        sound = DGifGetExtensionNext(reader->gif, &block);
        if (sound && block && counts && block[0] >= 3 && block[1] == 1) {
            reader->has_repeats = true;
            reader->repeats = kn_load_le16(block + 2);
        }
    }
    return sound;
}

bool kn_gif_next(kn_gif_reader *reader)
{
    GifFileType *gif = reader->gif;
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    reader->transparent_index = NO_TRANSPARENT_COLOR;
    reader->centiseconds = reader->disposal = 0;
    reader->is_in_frame = false;
    while (DGifGetRecordType(gif, &record) && record == EXTENSION_RECORD_TYPE &&
           read_extension(reader))
        continue;
    reader->has_ended = record == TERMINATE_RECORD_TYPE;
    reader->is_in_frame =
        !reader->has_ended && (reader->is_in_frame || record == IMAGE_DESC_RECORD_TYPE);
    if (record != IMAGE_DESC_RECORD_TYPE || !DGifGetImageHeader(gif))
        return refuse(reader, gif->Error, "it holds no picture where one should be");
    reader->left = gif->Image.Left;
    reader->top = gif->Image.Top;
    reader->width = gif->Image.Width;
    reader->height = gif->Image.Height;
    return true;
}

bool kn_gif_skip(kn_gif_reader *reader)
{
    size_t start = reader->position;
    GifByteType *block = NULL;
    do {
        if (!DGifGetCodeNext(reader->gif, &block))
            return KN_FAIL_CUT_SHORT(reader->file);
    } while (block);
    size_t pixels = (size_t)reader->width * (size_t)reader->height;
    return pixels / MAX_PIXELS_A_BYTE <= reader->position - start ||
           kn_refuse_too_little_data(reader->file);
}

typedef struct {
    uint8_t colours[256][KN_PIXEL_BYTES];
} colour_table;

/* An index past the end of the palette is opaque black. */
static colour_table colours_of(const GifFileType *gif)
{
    const ColorMapObject *palette = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    colour_table table;
    for (int i = 0; i < (int)KN_COUNT(table.colours); i++) {
        GifColorType colour =
            palette && i < palette->ColorCount ? palette->Colors[i] : (GifColorType){0};
        memcpy(table.colours[i], (uint8_t[]){colour.Red, colour.Green, colour.Blue, KN_OPAQUE},
               KN_PIXEL_BYTES);
    }
    return table;
}

static void draw_row(const kn_gif_reader *reader, const colour_table *table,
                     const GifPixelType *indices, kn_image *canvas, int y)
{
    int count = KN_MIN(reader->width, canvas->width - reader->left);
    int transparent = reader->transparent_index;
    if (count <= 0 || y >= canvas->height)
        return;
    uint8_t *pixel = kn_image_at(canvas, reader->left, y);
    for (int x = 0; x < count; x++, pixel += KN_PIXEL_BYTES) {
        if (indices[x] != transparent)
            memcpy(pixel, table->colours[indices[x]], KN_PIXEL_BYTES);
    }
}

bool kn_gif_draw(kn_gif_reader *reader, kn_image *canvas)
{
    static const struct pass {
        int top, step;
    } in_order[] = {{0, 1}, {0}}, interlaced[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0}};
    if (!reader->width || !reader->height)
        return kn_gif_skip(reader);
    colour_table table = colours_of(reader->gif);
    GifPixelType *indices = malloc((size_t)reader->width);
    if (!indices)
        return KN_FAIL_NO_MEMORY(reader->file);

    bool sound = true;
    for (const struct pass *pass = reader->gif->Image.Interlace ? interlaced : in_order; pass->step;
         pass++) {
        for (int y = pass->top; y < reader->height && sound; y += pass->step) {
            sound = DGifGetLine(reader->gif, indices, reader->width);
            if (sound)
                draw_row(reader, &table, indices, canvas, reader->top + y);
        }
    }
    free(indices);
    return sound || refuse(reader, reader->gif->Error, "its compressed data does not decode");
}

void kn_gif_close(kn_gif_reader *reader)
{
    DGifCloseFile(reader->gif, NULL);
}
