/* The window's drawing, by SDL's software renderer into memory. */
#include "viewer/fixture.h"
#include "viewer/window/drawing.h"

#define MORE_FUNCTIONS(each)                                                                    \
    each(SDL_CreateRGBSurfaceWithFormat) each(SDL_CreateSoftwareRenderer) each(SDL_FreeSurface) \
        each(SDL_strdup)

static struct {
    MORE_FUNCTIONS(KN_DYNAMIC_MEMBER)
} more;

static kn_sdl sdl;
static SDL_Surface *surface;
static kn_drawing drawing;

static fixture *open_window(void)
{
    static const char *const names[] = {MORE_FUNCTIONS(KN_DYNAMIC_NAME)};
    ck_assert(kn_sdl_load(&sdl) && kn_dynamic_load(KN_LIBRARY_SDL, names, KN_COUNT(names), &more));
    fixture *it = fixture_create();
    surface = more.SDL_CreateRGBSurfaceWithFormat(0, 800, 600, 32, SDL_PIXELFORMAT_RGBA8888);
    drawing =
        (kn_drawing){.viewer = open_files(it, "moves.json", NULL),
                     .screen = {.sdl = &sdl, .renderer = more.SDL_CreateSoftwareRenderer(surface)}};
    return it;
}

static void close_window(fixture *it)
{
    kn_drawing_free(&drawing);
    sdl.SDL_DestroyRenderer(drawing.screen.renderer);
    more.SDL_FreeSurface(surface);
    fixture_destroy(it);
}

static kn_colour colour_at(int x, int y)
{
    kn_draw_window(&drawing);
    return ((const kn_colour *)surface->pixels)[y * surface->w + x];
}

static kn_colour red(kn_colour amount)
{
    return amount << 24 | 0xFF;
}

START_TEST(the_picture_is_crisp_to_its_edge_and_the_overlays_lie_on_it)
{
    fixture *it = open_window();
    kn_box box = kn_viewer_placement(&it->viewer).box;
    ck_assert_uint_eq(colour_at(box.x, box.y + 9), red(RED_OF_A));
    ck_assert_uint_eq(colour_at(box.x - 1, box.y + 9), KN_STAGE_COLOUR);
    press(it, 'u');
    ck_assert_uint_eq(colour_at(box.x, box.y + 9), KN_UNTRIMMED_COLOUR);
    press(it, 't');
    ck_assert_uint_eq(colour_at(box.x, box.y + 9), KN_TRIMMED_COLOUR);
    press(it, 'x');
    ck_assert_uint_eq(colour_at(box.x + box.width / 2, box.y + box.height / 2), KN_ANCHOR_COLOUR);
    close_window(it);
}
END_TEST

START_TEST(after_a_reset_of_the_renderer_the_picture_is_uploaded_again)
{
    fixture *it = open_window();
    static const uint8_t lost[8 * 8 * 4];
    ck_assert_uint_eq(colour_at(400, 280), red(RED_OF_A));
    sdl.SDL_UpdateTexture(drawing.screen.layers[KN_LAYER_MAIN].stamp.texture, NULL, lost, 8 * 4);
    ck_assert_uint_ne(colour_at(400, 280), red(RED_OF_A));
    it->viewer.dirty = false;
    kn_handle_event(&drawing, &(SDL_Event){.type = SDL_RENDER_DEVICE_RESET}, 1);
    ck_assert(it->viewer.dirty);
    ck_assert_uint_eq(colour_at(400, 280), red(RED_OF_A));
    close_window(it);
}
END_TEST

START_TEST(a_file_dropped_on_the_window_opens)
{
    fixture *it = open_window();
    it->viewer.project->options.grid = (kn_grid){.width = 16, .height = 8};
    ck_assert_uint_eq(colour_at(410, 280), red(RED_OF_A));
    SDL_Event event = {.drop = {SDL_DROPFILE, .file = more.SDL_strdup(scratch_path("art.png"))}};
    kn_handle_event(&drawing, &event, 1);
    ck_assert_uint_eq(colour_at(410, 280), red(RED_OF_B));
    close_window(it);
}
END_TEST

/* A window manager may give any size, whatever the window asks for. */
static const int sizes[][2] = {{1, 1}, {40, 600}, {800, 100}, {360, 280}};

START_TEST(every_view_and_panel_is_drawn_at_any_size)
{
    fixture *it = open_window();
    const char *problem = NULL;
    kn_font *font = drawing.screen.font = kn_font_open(13, &problem);
    scratch_write("moves.json", "{");
    kn_viewer_lay_out(&it->viewer, kn_layout_of_window(sizes[_i][0], sizes[_i][1], 1));
    for (const char *key = "rob+g+-a--?"; *key; key++) {
        press(it, *key);
        ck_assert_uint_ne(colour_at(0, 0), 0);
    }
    close_window(it);
    kn_font_close(font);
}
END_TEST

SUITE(viewer_drawing)
{
    ADD_ROWS(every_view_and_panel_is_drawn_at_any_size, sizes);
    tcase_add_test(tests, the_picture_is_crisp_to_its_edge_and_the_overlays_lie_on_it);
    tcase_add_test(tests, after_a_reset_of_the_renderer_the_picture_is_uploaded_again);
    tcase_add_test(tests, a_file_dropped_on_the_window_opens);
}
