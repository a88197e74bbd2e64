#include "render/draw_list.h"

#include <string.h>

void kn_draw_list_reset(kn_draw_list *list, int width, int height)
{
    *list = (kn_draw_list){.width = width, .height = height, .sprites = list->sprites};
    list->sprites.count = 0;
}

static bool same_transform(const kn_affine *a, const kn_affine *b)
{
    return a->xx == b->xx && a->xy == b->xy && a->x0 == b->x0 && a->yx == b->yx && a->yy == b->yy &&
           a->y0 == b->y0;
}

static bool same_sprite(const kn_sprite *a, const kn_sprite *b)
{
    return a->frame == b->frame && same_transform(&a->transform, &b->transform) &&
           memcmp(a->color, b->color, sizeof a->color) == 0 && a->opacity == b->opacity &&
           a->additive == b->additive && a->glow[0] == b->glow[0] && a->glow[1] == b->glow[1] &&
           a->glow[2] == b->glow[2] && a->glow[3] == b->glow[3];
}

static bool same_copy(const kn_copy *a, const kn_copy *b)
{
    return a->frame == b->frame && a->x == b->x && a->y == b->y && a->zoom == b->zoom &&
           a->nudge_x == b->nudge_x && a->nudge_y == b->nudge_y;
}

bool kn_draw_list_equal(const kn_draw_list *a, const kn_draw_list *b)
{
    if (a->width != b->width || a->height != b->height || !same_copy(&a->copy, &b->copy) ||
        memcmp(a->background, b->background, sizeof a->background) != 0 ||
        a->nearest != b->nearest || a->sprites.count != b->sprites.count)
        return false;
    for (size_t i = 0; i < a->sprites.count; i++) {
        if (!same_sprite(&a->sprites.items[i], &b->sprites.items[i]))
            return false;
    }
    return true;
}

void kn_draw_list_copy(kn_draw_list *copy, const kn_draw_list *list)
{
    kn_draw_list own = *copy;
    *copy = *list;
    copy->sprites = own.sprites;
    copy->sprites.count = 0;
    for (size_t i = 0; i < list->sprites.count; i++)
        KN_PUSH(&copy->sprites, list->sprites.items[i]);
}

void kn_draw_list_free(kn_draw_list *list)
{
    KN_VECTOR_FREE(&list->sprites);
}
