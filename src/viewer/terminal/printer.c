#include "viewer/terminal/printer.h"

#include "base/names.h"
#include "image/png_write.h"
#include "platform/library.h"

#include <chafa.h>
#include <string.h>

/* clang-format off */
#define CHAFA_FUNCTIONS(each)                                                                      \
    each(chafa_canvas_config_new) each(chafa_canvas_config_set_canvas_mode)                        \
    each(chafa_canvas_config_set_cell_geometry) each(chafa_canvas_config_set_geometry)             \
    each(chafa_canvas_config_set_pixel_mode) each(chafa_canvas_config_set_preprocessing_enabled)   \
    each(chafa_canvas_config_set_symbol_map) each(chafa_canvas_config_set_work_factor)             \
    each(chafa_canvas_config_set_optimizations) each(chafa_canvas_config_unref)                    \
    each(chafa_canvas_draw_all_pixels) each(chafa_canvas_new) each(chafa_canvas_print)             \
    each(chafa_canvas_unref) each(chafa_set_n_threads) each(chafa_symbol_map_add_by_range)         \
    each(chafa_symbol_map_add_by_tags) each(chafa_symbol_map_new) each(chafa_symbol_map_unref)     \
    each(chafa_term_db_detect) each(chafa_term_db_get_default)                                     \
    each(chafa_term_db_get_fallback_info) each(chafa_term_info_have_seq)                           \
    each(chafa_term_info_unref) each(g_base64_encode) each(g_free) each(g_string_free)
/* clang-format on */

enum { UPPER_HALF_BLOCK = 0x2580, KITTY_CHUNK = 4096 };

struct kn_printer {
    struct {
        CHAFA_FUNCTIONS(KN_DYNAMIC_MEMBER)
    } lib;
    ChafaTermInfo *detected;
    ChafaTermInfo *sequences; /* all that Chafa knows, since the user may know better */

    /* Making a canvas takes longer than drawing on it. */
    ChafaCanvas *canvas;
    int canvas_shape[5];

    kn_png_encoder *encoder;
    unsigned pictures_printed;
};

kn_printer *kn_printer_create(void)
{
    static const char *const names[] = {CHAFA_FUNCTIONS(KN_DYNAMIC_NAME)};
    kn_printer *printer = kn_alloc(1, sizeof *printer);
    if (!kn_dynamic_load(KN_LIBRARY_CHAFA, names, KN_COUNT(names), &printer->lib)) {
        free(printer);
        return NULL;
    }
    extern char **environ; /* NOLINT(readability-redundant-declaration): not every libc has it */
    ChafaTermDb *terminals = printer->lib.chafa_term_db_get_default();
    printer->encoder = kn_png_encoder_create();
    printer->lib.chafa_set_n_threads(1);
    printer->detected = printer->lib.chafa_term_db_detect(terminals, environ);
    printer->sequences = printer->lib.chafa_term_db_get_fallback_info(terminals);
    return printer;
}

void kn_printer_destroy(kn_printer *printer)
{
    if (printer->canvas)
        printer->lib.chafa_canvas_unref(printer->canvas);
    kn_png_encoder_destroy(printer->encoder);
    printer->lib.chafa_term_info_unref(printer->detected);
    printer->lib.chafa_term_info_unref(printer->sequences);
    free(printer);
}

static bool has(const kn_printer *printer, ChafaTermSeq sequence)
{
    return printer->lib.chafa_term_info_have_seq(printer->detected, sequence);
}

static bool variable_starts(const char *name, const char *start)
{
    const char *value = getenv(name);
    return value && kn_starts_with(value, start);
}

bool kn_in_multiplexer(void)
{
    return getenv("TMUX") || getenv("STY") || getenv("ZELLIJ") ||
           variable_starts("TERM", "screen") || variable_starts("TERM", "tmux");
}

kn_graphics kn_printer_guess(const kn_printer *printer)
{
    /* A multiplexer inherits the variables of a terminal whose pictures it does not pass on. */
    if (kn_in_multiplexer())
        return KN_GRAPHICS_BLOCKS;
    if (has(printer, CHAFA_TERM_SEQ_BEGIN_KITTY_IMMEDIATE_IMAGE_V1) ||
        variable_starts("TERM", "xterm-ghostty"))
        return KN_GRAPHICS_KITTY;
    if (has(printer, CHAFA_TERM_SEQ_BEGIN_ITERM2_IMAGE))
        return KN_GRAPHICS_ITERM2;
    return has(printer, CHAFA_TERM_SEQ_BEGIN_SIXELS) ? KN_GRAPHICS_SIXEL : KN_GRAPHICS_BLOCKS;
}

/* Chafa assumes true colour of any xterm-256color, which is all that many others send over SSH. GNU
 * screen inherits COLORTERM, and garbles such colours. */
static bool has_true_colour(void)
{
    static const char *const known[] = {"xterm-kitty", "xterm-ghostty", "alacritty", "foot",
                                        "wezterm"};
    const char *name = getenv("TERM");
    bool has_it = variable_starts("COLORTERM", "truecolor") ||
                  variable_starts("COLORTERM", "24bit") || (name && strstr(name, "-direct"));
    for (size_t i = 0; i < KN_COUNT(known); i++)
        has_it |= variable_starts("TERM", known[i]);
    return has_it && !getenv("STY");
}

static ChafaCanvasMode colours_for(kn_graphics graphics)
{
    if (graphics != KN_GRAPHICS_BLOCKS || has_true_colour())
        return CHAFA_CANVAS_MODE_TRUECOLOR;
    return variable_starts("TERM", "linux") ? CHAFA_CANVAS_MODE_INDEXED_16_8
                                            : CHAFA_CANVAS_MODE_INDEXED_240;
}

static void set_blocks(const kn_printer *printer, ChafaCanvasConfig *config, bool halves)
{
    ChafaSymbolMap *blocks = printer->lib.chafa_symbol_map_new();
    printer->lib.chafa_symbol_map_add_by_range(blocks, UPPER_HALF_BLOCK, UPPER_HALF_BLOCK);
    if (!halves)
        printer->lib.chafa_symbol_map_add_by_tags(blocks,
                                                  CHAFA_SYMBOL_TAG_HALF | CHAFA_SYMBOL_TAG_QUAD);
    printer->lib.chafa_canvas_config_set_symbol_map(config, blocks);
    printer->lib.chafa_symbol_map_unref(blocks);
    /* At the least effort, Chafa enlarges without blurring. */
    printer->lib.chafa_canvas_config_set_work_factor(config, halves ? 0.1F : 0.8F);
}

static ChafaCanvas *make_canvas(const kn_printer *printer, kn_graphics graphics,
                                const kn_image *picture, kn_box cells)
{
    ChafaCanvasConfig *config = printer->lib.chafa_canvas_config_new();
    printer->lib.chafa_canvas_config_set_geometry(config, cells.width, cells.height);
    printer->lib.chafa_canvas_config_set_pixel_mode(
        config, graphics == KN_GRAPHICS_SIXEL ? CHAFA_PIXEL_MODE_SIXELS : CHAFA_PIXEL_MODE_SYMBOLS);
    printer->lib.chafa_canvas_config_set_canvas_mode(config, colours_for(graphics));
    printer->lib.chafa_canvas_config_set_preprocessing_enabled(config, FALSE);
    printer->lib.chafa_canvas_config_set_optimizations(config, CHAFA_OPTIMIZATION_REUSE_ATTRIBUTES);
    if (graphics == KN_GRAPHICS_BLOCKS)
        set_blocks(printer, config, picture->width == cells.width);
    else
        printer->lib.chafa_canvas_config_set_cell_geometry(config, picture->width / cells.width,
                                                           picture->height / cells.height);
    ChafaCanvas *canvas = printer->lib.chafa_canvas_new(config);
    printer->lib.chafa_canvas_config_unref(config);
    return canvas;
}

static void add_rows(const char *printed, kn_box cells, kn_text *out)
{
    for (const char *line = printed; *line; cells.y++) {
        size_t length = strcspn(line, "\n");
        kn_text_printf(out, "\033[%d;%dH", cells.y + 1, cells.x + 1);
        kn_text_append(out, line, length);
        line += length + (line[length] == '\n');
    }
}

static void add_canvas(kn_printer *printer, kn_graphics graphics, const kn_image *picture,
                       kn_box cells, kn_text *out)
{
    const int shape[] = {graphics, cells.width, cells.height, picture->width, picture->height};
    if (memcmp(shape, printer->canvas_shape, sizeof shape) != 0) {
        if (printer->canvas)
            printer->lib.chafa_canvas_unref(printer->canvas);
        printer->canvas = make_canvas(printer, graphics, picture, cells);
        memcpy(printer->canvas_shape, shape, sizeof shape);
    }
    printer->lib.chafa_canvas_draw_all_pixels(printer->canvas, CHAFA_PIXEL_RGBA8_UNASSOCIATED,
                                              picture->pixels, picture->width, picture->height,
                                              picture->width * 4);
    GString *printed = printer->lib.chafa_canvas_print(printer->canvas, printer->sequences);

    add_rows(printed->str, cells, out);
    (printer->lib.g_string_free)(printed, TRUE);
}

/* Kitty keeps every picture. Two numbers take turns, and the old one is deleted only once the new
 * one covers it, so nothing flickers. */
static void add_kitty_png(kn_printer *printer, const char *base64, kn_box cells, kn_text *out)
{
    unsigned turn = printer->pictures_printed++ % 2;
    size_t length = strlen(base64);
    for (size_t at = 0; at < length; at += KITTY_CHUNK) {
        kn_text_add(out, "\033_G");
        if (!at)
            kn_text_printf(out, "a=T,f=100,i=%u,q=2,C=1,c=%d,r=%d,", 1 + turn, cells.width,
                           cells.height);
        kn_text_printf(out, "m=%d;%.*s\033\\", at + KITTY_CHUNK < length, KITTY_CHUNK, base64 + at);
    }
    kn_text_printf(out, "\033_Ga=d,d=I,i=%u,q=2\033\\", 2 - turn);
}

/* Chafa would send these two uncompressed, which is too much for a remote terminal. */
static void add_png(kn_printer *printer, kn_graphics graphics, const kn_image *picture,
                    kn_box cells, kn_text *out)
{
    size_t size = 0;
    const uint8_t *png = kn_png_encode(printer->encoder, picture, &size);
    if (!png)
        kn_out_of_memory();
    char *base64 = printer->lib.g_base64_encode(png, size);
    kn_text_printf(out, "\033[%d;%dH", cells.y + 1, cells.x + 1);
    if (graphics == KN_GRAPHICS_KITTY)
        add_kitty_png(printer, base64, cells, out);
    else
        kn_text_printf(
            out, "\033]1337;File=inline=1;size=%zu;width=%d;height=%d;preserveAspectRatio=0:%s\a",
            size, cells.width, cells.height, base64);
    (printer->lib.g_free)(base64);
}

void kn_printer_print(kn_printer *printer, kn_graphics graphics, const kn_image *picture,
                      kn_box cells, kn_text *out)
{
    if (graphics == KN_GRAPHICS_KITTY || graphics == KN_GRAPHICS_ITERM2)
        add_png(printer, graphics, picture, cells, out);
    else
        add_canvas(printer, graphics, picture, cells, out);
}
