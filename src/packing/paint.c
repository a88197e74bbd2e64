/* Copies the pieces to their places on a page. */
#include "packing/stages.h"
#include "platform/libc.h"

/* Goes through the rectangle as it lies on the page, with the rim repeating its edge. */
static void paint_piece(const kn_piece *piece, int rim, kn_image *page)
{
    const kn_image *pixels = &piece->pixels;
    int width = piece->turn ? pixels->height : pixels->width;
    int height = piece->turn ? pixels->width : pixels->height;
    for (int y = -rim; y < height + rim; y++) {
        int row = KN_MAX(0, KN_MIN(y, height - 1));
        uint8_t *to = kn_image_at(page, piece->x, piece->y + y);
        if (!piece->turn)
            memcpy(to, kn_image_at(pixels, 0, row), (size_t)width * KN_PIXEL_BYTES);
        for (int x = 0; x < width && piece->turn; x++) {
            const uint8_t *from = piece->turn == KN_CLOCKWISE
                                      ? kn_image_at(pixels, row, width - 1 - x)
                                      : kn_image_at(pixels, height - 1 - row, x);
            memcpy(to + (ptrdiff_t)x * KN_PIXEL_BYTES, from, KN_PIXEL_BYTES);
        }
        uint8_t *last = to + (ptrdiff_t)(width - 1) * KN_PIXEL_BYTES;
        for (ptrdiff_t x = 1; x <= rim; x++) {
            memcpy(to - x * KN_PIXEL_BYTES, to, KN_PIXEL_BYTES);
            memcpy(last + x * KN_PIXEL_BYTES, last, KN_PIXEL_BYTES);
        }
    }
}

void kn_paint_page(const kn_sheet *sheet, size_t index, kn_image *image)
{
    const kn_sheet_page *page = &sheet->pages.items[index];
    *image = (kn_image){page->width, .height = page->height};
    image->capacity = kn_image_bytes(image);
    image->pixels = kn_alloc(image->capacity, 1);
    for (size_t i = 0; i < sheet->pieces.count; i++) {
        kn_piece *piece = sheet->pieces.items[i];
        if (piece->page != index)
            continue;
        paint_piece(piece, sheet->request->layout.extrude, image);
        kn_image_free(&piece->pixels);
    }
    kn_return_freed_memory();
}
