#include "base/text.h"
#include "render/copy.h"
#include "support/suite.h"

/* Each texel is its letter four times over. Pictures are spelt likewise, with dots where clear. */
static const char letters[] = "abcd"
                              "efgh"
                              "ijkl";

static const kn_vertex corners[] = {{0, 0, 0, 0}, {3.5, 0, 3.5, 0}, {0, 3.5, 0, 3.5}};
static const kn_mesh triangle = {corners, 3, (const uint32_t[]){0, 1, 2}, 1};

static const struct {
    kn_frame frame;
    bool trimmed;
    int zoom;
    const char *picture;
} copies[] = {
    {{.whole = {1, 0, 3, 2, 0, 0, 3, 2}}, false, 1, "bcd/fgh/"},
    {{.whole = {1, 0, 3, 2, 0, 0, 3, 2}, .turn = KN_CLOCKWISE}, false, 1, "cgk/bfj/"},
    {{.whole = {1, 0, 3, 2, 0, 0, 3, 2}, .turn = KN_UPSIDE_DOWN}, false, 1, "hgf/dcb/"},
    {{.whole = {1, 0, 3, 2, 0, 0, 3, 2}, .turn = KN_ANTICLOCKWISE}, false, 1, "jfb/kgc/"},
    {{.whole = {0, 1, 2, 1, 1, 2, 4, 3}}, false, 1, "..../..../.ef./"},
    {{.whole = {0, 1, 2, 1, 1, 2, 4, 3}}, true, 1, "ef/"},
    /* What sticks out moves in, and what is larger than its source is cut. */
    {{.whole = {0, 0, 2, 1, 2, -1, 3, 2}}, false, 1, ".ab/.../"},
    {{.whole = {0, 0, 4, 1, -1, 0, 2, 1}}, false, 1, "bc/"},
    {{.whole = {0, 0, 0, 0, 0, 0, 2, 1}}, true, 1, "./"},
    {{.whole = {0, 0, 2, 2, 0, 0, 2, 2}}, false, 2, "aabb/aabb/eeff/eeff/"},
    {{.whole = {0, 0, 3, 3, 0, 0, 3, 3}, .mesh = &triangle}, false, 1, "abc/ef./i../"},
};

START_TEST(a_frame_is_copied_upright_into_its_place)
{
    uint8_t texels[(sizeof letters - 1) * 4];
    for (size_t i = 0; i < sizeof texels; i++)
        texels[i] = (uint8_t)letters[i / 4];
    kn_draw_list list = {0};
    kn_draw_unpacked(&copies[_i].frame, copies[_i].trimmed, &list);
    list.copy.zoom = copies[_i].zoom;
    kn_image picture = {0};
    ck_assert(kn_image_resize(&picture, list.width * list.copy.zoom, list.height * list.copy.zoom));
    kn_copy_frame(&list.copy, &(kn_image){4, 3, .pixels = texels}, &picture);

    kn_text spelt = {0};
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            const uint8_t *pixel = kn_image_at(&picture, x, y);
            ck_assert_mem_eq(pixel, pixel + 1, 3);
            kn_text_add_char(&spelt, (char)(*pixel ? *pixel : '.'));
        }
        kn_text_add_char(&spelt, '/');
    }
    ck_assert_str_eq(spelt.bytes, copies[_i].picture);
    kn_text_free(&spelt);
    kn_image_free(&picture);
}
END_TEST

SUITE(copy)
{
    ADD_ROWS(a_frame_is_copied_upright_into_its_place, copies);
}
