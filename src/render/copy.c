#include "render/copy.h"

#include <math.h>
#include <string.h>

enum { PIXEL = 4 };

/* A picture that would stick out moves just far enough to fit, or to cover a smaller source. */
static int shift_to_fit(int margin, int size, int source_size)
{
    int low = KN_MIN(0, source_size - size);
    int high = KN_MAX(0, source_size - size);
    return KN_MAX(low, KN_MIN(margin, high)) - margin;
}

void kn_draw_unpacked(const kn_frame *frame, bool trimmed, kn_draw_list *list)
{
    const kn_cut *cut = &frame->whole;
    kn_draw_list_reset(list, KN_MAX(trimmed ? cut->width : cut->source_width, 1),
                       KN_MAX(trimmed ? cut->height : cut->source_height, 1));
    list->copy = (kn_copy){.frame = frame, .zoom = 1};
    if (trimmed) {
        list->copy.x = -cut->left;
        list->copy.y = -cut->top;
    } else if (!frame->mesh) {
        list->copy.x = shift_to_fit(cut->left, cut->width, cut->source_width);
        list->copy.y = shift_to_fit(cut->top, cut->height, cut->source_height);
    }
}

uint8_t *kn_texel_of(const kn_frame *frame, const kn_image *texture, int column, int row)
{
    const kn_cut *cut = &frame->whole;
    column = frame->flip_x ? cut->width - 1 - column : column;
    row = frame->flip_y ? cut->height - 1 - row : row;
    switch (frame->turn) {
    case KN_CLOCKWISE:
        return kn_image_at(texture, cut->x + cut->height - 1 - row, cut->y + column);
    case KN_UPSIDE_DOWN:
        return kn_image_at(texture, cut->x + cut->width - 1 - column,
                           cut->y + cut->height - 1 - row);
    case KN_ANTICLOCKWISE:
        return kn_image_at(texture, cut->x + row, cut->y + cut->width - 1 - column);
    default:
        return kn_image_at(texture, cut->x + column, cut->y + row);
    }
}

/* So many pixels, and the bytes from one to the next in the texture and in the target. */
typedef struct {
    ptrdiff_t count, from, to;
} axis;

static void copy_lines(const uint8_t *texels, uint8_t *pixels, axis along, axis lines)
{
    enum { LINES_AHEAD = 6, TEXELS_A_CACHE_LINE = 16 };
    for (ptrdiff_t line = 0; line < lines.count; line++) {
        const uint8_t *from = texels + line * lines.from;
        uint8_t *to = pixels + line * lines.to;
        const uint8_t *ahead = texels + KN_MIN(line + LINES_AHEAD, lines.count - 1) * lines.from;
        for (ptrdiff_t i = 0; i < along.count; i += TEXELS_A_CACHE_LINE)
            __builtin_prefetch(ahead + i * along.from);
        if (along.from == PIXEL && along.to == PIXEL) {
            memcpy(to, from, (size_t)along.count * PIXEL);
            continue;
        }
#pragma GCC unroll 4
        for (ptrdiff_t i = 0; i < along.count; i++)
            memcpy(to + i * along.to, from + i * along.from, PIXEL);
    }
}

/* The texture is read along its own rows, whichever way the frame is turned: it is large and far
 * away, and the target is in the cache. */
static void copy_rectangle(const kn_copy *copy, const kn_image *texture, kn_image *target)
{
    const kn_frame *frame = copy->frame;
    int left = copy->x + frame->whole.left;
    int top = copy->y + frame->whole.top;
    int first_column = KN_MAX(0, -left);
    int first_row = KN_MAX(0, -top);
    int columns = KN_MIN(frame->whole.width, target->width - left) - first_column;
    int rows = KN_MIN(frame->whole.height, target->height - top) - first_row;
    if (columns <= 0 || rows <= 0)
        return;

    const uint8_t *from = kn_texel_of(frame, texture, first_column, first_row);
    uint8_t *to = kn_image_at(target, left + first_column, top + first_row);
    axis across = {columns,
                   kn_texel_of(frame, texture, first_column + (columns > 1), first_row) - from,
                   PIXEL};
    axis down = {rows, kn_texel_of(frame, texture, first_column, first_row + (rows > 1)) - from,
                 (ptrdiff_t)target->width * PIXEL};
    bool sideways = kn_frame_lies_sideways(frame);
    copy_lines(from, to, sideways ? down : across, sideways ? across : down);
}

static int clamped(double value, int low, int high)
{
    return (int)fmax(low, fmin(value, high));
}

/* Where the triangle's outline crosses the height y, edges included. */
static void span_at(const kn_vertex *corners, double y, double *left, double *right)
{
    *left = INFINITY;
    *right = -INFINITY;
    for (int i = 0; i < 3; i++) {
        /* From the top down, so that two triangles agree on the edge between them. */
        const kn_vertex *next = &corners[(i + 1) % 3];
        const kn_vertex *upper = corners[i].y < next->y ? &corners[i] : next;
        const kn_vertex *lower = corners[i].y < next->y ? next : &corners[i];
        if (y < upper->y || y > lower->y || upper->y == lower->y)
            continue;
        double x = upper->x + (lower->x - upper->x) * (y - upper->y) / (lower->y - upper->y);
        *left = fmin(*left, x);
        *right = fmax(*right, x);
    }
}

/* Each pixel whose centre is in the triangle takes the nearest texel. */
static void copy_triangle(const kn_vertex *corners, const kn_image *texture, kn_image *target)
{
    const kn_vertex *a = &corners[0];
    kn_vertex ab = {corners[1].x - a->x, corners[1].y - a->y, corners[1].u - a->u,
                    corners[1].v - a->v};
    kn_vertex ac = {corners[2].x - a->x, corners[2].y - a->y, corners[2].u - a->u,
                    corners[2].v - a->v};
    double area = ab.x * ac.y - ab.y * ac.x;
    if (area == 0)
        return;
    int first_row = clamped(floor(a->y + fmin(0, fmin(ab.y, ac.y))), 0, target->height);
    int end_row = clamped(ceil(a->y + fmax(0, fmax(ab.y, ac.y))), 0, target->height);
    for (int row = first_row; row < end_row; row++) {
        double left = 0;
        double right = 0;
        span_at(corners, row + 0.5, &left, &right);
        int end = clamped(floor(right - 0.5) + 1, 0, target->width);
        for (int column = clamped(ceil(left - 0.5), 0, target->width); column < end; column++) {
            double dx = column + 0.5 - a->x;
            double dy = row + 0.5 - a->y;
            double along_b = (dx * ac.y - dy * ac.x) / area;
            double along_c = (dy * ab.x - dx * ab.y) / area;
            int u = clamped(a->u + along_b * ab.u + along_c * ac.u, 0, texture->width - 1);
            int v = clamped(a->v + along_b * ab.v + along_c * ac.v, 0, texture->height - 1);
            memcpy(kn_image_at(target, column, row), kn_image_at(texture, u, v), PIXEL);
        }
    }
}

static void copy_mesh(const kn_copy *copy, const kn_image *texture, kn_image *target)
{
    const kn_mesh *mesh = copy->frame->mesh;
    for (size_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        kn_vertex corners[3];
        for (size_t i = 0; i < 3; i++) {
            corners[i] = mesh->vertices[mesh->indices[3 * triangle + i]];
            corners[i].x += copy->x;
            corners[i].y += copy->y;
        }
        copy_triangle(corners, texture, target);
    }
}

/* `small` is the start of `target`'s own memory, so this works from the last row back. */
static void enlarge(const kn_image *small, int zoom, kn_image *target)
{
    for (int y = small->height - 1; y >= 0; y--) {
        uint8_t *last_row = kn_image_at(target, 0, (y + 1) * zoom - 1);
        for (size_t x = 0; x < (size_t)small->width; x++) {
            const uint8_t *pixel = kn_image_at(small, (int)x, y);
            for (size_t i = 0; i < (size_t)zoom; i++)
                memcpy(last_row + (x * (size_t)zoom + i) * PIXEL, pixel, PIXEL);
        }
        for (int i = 0; i < zoom - 1; i++)
            memcpy(kn_image_at(target, 0, y * zoom + i), last_row, (size_t)target->width * PIXEL);
    }
}

/* Moves the whole picture, and clears what that uncovers. */
static void nudge(kn_image *image, int across, int down)
{
    size_t kept = (size_t)(image->width - abs(across)) * PIXEL;
    for (int i = 0; i < image->height; i++) {
        int y = down > 0 ? image->height - 1 - i : i;
        uint8_t *row = kn_image_at(image, 0, y);
        if (y - down < 0 || y - down >= image->height) {
            memset(row, 0, (size_t)image->width * PIXEL);
            continue;
        }
        memmove(kn_image_at(image, KN_MAX(across, 0), y),
                kn_image_at(image, KN_MAX(-across, 0), y - down), kept);
        memset(across > 0 ? row : row + kept, 0, (size_t)abs(across) * PIXEL);
    }
}

void kn_copy_frame(const kn_copy *copy, const kn_image *texture, kn_image *target)
{
    kn_image small = {
        .width = target->width / copy->zoom,
        .height = target->height / copy->zoom,
        .pixels = target->pixels,
    };
    memset(small.pixels, 0, kn_image_bytes(&small));
    (copy->frame->mesh ? copy_mesh : copy_rectangle)(copy, texture, &small);
    if (copy->zoom > 1)
        enlarge(&small, copy->zoom, target);
    if (copy->nudge_x || copy->nudge_y)
        nudge(target, copy->nudge_x, copy->nudge_y);
    target->premultiplied = false;
}

void kn_unpack_frame(const kn_frame *frame, bool trimmed, const kn_image *texture,
                     kn_image *picture)
{
    kn_draw_list list = {0};
    kn_draw_unpacked(frame, trimmed, &list);
    if (!kn_image_resize(picture, list.width, list.height))
        kn_out_of_memory();
    kn_copy_frame(&list.copy, texture, picture);
    kn_draw_list_free(&list);
}
