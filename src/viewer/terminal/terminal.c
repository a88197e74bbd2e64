#include "viewer/terminal/terminal.h"

#include "platform/library.h"
#include "platform/process.h"
#include "platform/terminal.h"
#include "viewer/keyboard.h"
#include "viewer/shrink.h"
#include "viewer/terminal/lines.h"
#include "viewer/terminal/printer.h"
#include "viewer/theme.h"

#include <string.h>

/* Every pixel crosses the wire, so art is not enlarged past this unless the user asks. */
enum { USUAL_PICTURE_SIDE = 512 };

static const double answer_seconds = 0.2;
static const double escape_seconds = 0.05;
static const double picture_seconds = 1. / 30;
static const char delete_kitty_pictures[] = "\033_Ga=d,d=A,q=2\033\\";

/* All that decides where things are on the screen. When it changes, the screen is wiped. */
typedef struct {
    kn_tty_size size; /* a cell's size is in pixels of the picture that is printed */
    kn_box cells;
    int graphics;
    int lines_below;
    int shows_help;
    int searches;
} arrangement;

typedef struct {
    kn_viewer *viewer;
    kn_graphics wanted, guessed;
    bool coloured_text;
    kn_printer *printer;
    kn_keyboard keyboard;
    double last_byte, last_picture;
    arrangement shown;
    uint64_t shown_picture;
    kn_image shrunk, picture;
    kn_text out;
} player;

static kn_graphics graphics_of(const player *it)
{
    if (it->wanted)
        return it->wanted;
    bool has_sixel = it->keyboard.has_sixel && !kn_in_multiplexer();
    return it->guessed == KN_GRAPHICS_BLOCKS && has_sixel ? KN_GRAPHICS_SIXEL : it->guessed;
}

/* Art that fits in half blocks keeps its pixels. The rest fills the screen, and is matched with
 * finer blocks. */
static void size_cell(const player *it, kn_tty_size *size, int rows)
{
    kn_framing art = kn_viewer_framing(it->viewer);
    if (graphics_of(it) == KN_GRAPHICS_BLOCKS) {
        double excess = fmax((double)art.width / size->columns, art.height / (2.0 * rows));
        size->cell_width = (int)fmax(1, fmin(excess, 4));
        size->cell_height = size->cell_width * 2;
    } else if (!size->cell_width || !size->cell_height) {
        size->cell_width = it->keyboard.cell_width ? it->keyboard.cell_width : 10;
        size->cell_height = it->keyboard.cell_height ? it->keyboard.cell_height : 20;
    }
}

static arrangement arrange(const player *it)
{
    kn_viewer *viewer = it->viewer;
    arrangement next = {.size = kn_tty_measure(),
                        .graphics = graphics_of(it),
                        .lines_below = kn_lines_below(viewer),
                        .shows_help = viewer->shows_help,
                        .searches = viewer->browser.typing};
    int rows = KN_MAX(next.size.rows - KN_LINES_ABOVE - next.lines_below, 1);
    size_cell(it, &next.size, rows);
    int across = next.size.cell_width;
    int down = next.size.cell_height;
    viewer->layout = kn_layout_of_stage(next.size.columns * across, rows * down);

    kn_framing art = kn_viewer_framing(viewer);
    kn_box usual = {.width = KN_MAX(art.width, USUAL_PICTURE_SIDE),
                    .height = KN_MAX(art.height, USUAL_PICTURE_SIDE)};
    usual.x = (art.area.width - usual.width) / 2;
    usual.y = (art.area.height - usual.height) / 2;
    viewer->layout.fit = kn_box_overlap(usual, art.area);

    kn_box seen = kn_box_overlap(kn_viewer_placement(viewer).box, viewer->layout.stage);
    next.cells = (kn_box){seen.x / across, seen.y / down, (seen.width + across - 1) / across,
                          (seen.height + down - 1) / down};
    return next;
}

static void paint_backdrop(player *it)
{
    const kn_tty_size *size = &it->shown.size;
    kn_backdrop backdrop = it->viewer->backdrop;
    kn_sketch_begin(&it->picture, it->shown.cells.width * size->cell_width,
                    it->shown.cells.height * size->cell_height,
                    backdrop == KN_LIGHT ? KN_LIGHT_COLOUR : KN_DARK_COLOUR);
    if (backdrop == KN_CHECKERBOARD)
        kn_paint_checks(&it->picture,
                        it->shown.graphics == KN_GRAPHICS_BLOCKS ? size->cell_height : 8);
}

/* What is in sight of the art starts at the corner of a cell. */
static void compose(player *it, const kn_image *art)
{
    kn_placement place = kn_viewer_placement(it->viewer);
    kn_box seen = kn_box_overlap(place.box, it->viewer->layout.stage);
    kn_box part = {seen.x - place.box.x, seen.y - place.box.y, seen.width, seen.height};
    paint_backdrop(it);
    if (place.zoom < 1) {
        kn_shrink(art, place.box.width, place.box.height, part, &it->shrunk);
        kn_sketch_image(&it->picture, 0, 0, &it->shrunk);
        return;
    }
    int zoom = (int)place.zoom;
    for (int y = 0; y < part.height; y++) {
        for (int x = 0; x < part.width; x++) {
            const uint8_t *pixel = kn_image_at(art, (part.x + x) / zoom, (part.y + y) / zoom);
            kn_colour colour =
                (kn_colour)pixel[0] << 24 | pixel[1] << 16 | pixel[2] << 8 | pixel[3];
            kn_sketch_pixel(&it->picture, x, y, colour, UINT8_MAX);
        }
    }
}

static void wipe(player *it, arrangement next)
{
    if (next.graphics == KN_GRAPHICS_KITTY) {
        kn_text_add(&it->out, delete_kitty_pictures);
        kn_tty_write_on_leaving(delete_kitty_pictures);
    }
    kn_text_add(&it->out, "\033[0m\033[2J");
    it->shown = next;
    it->shown_picture = 0;
}

static void print_picture(player *it)
{
    const kn_image *art = kn_viewer_picture(it->viewer);
    kn_box box = kn_viewer_placement(it->viewer).box;
    const size_t looks[] = {it->viewer->paintings, it->viewer->backdrop, (size_t)box.width};
    uint64_t version = kn_hash(looks, sizeof looks);
    if (version == it->shown_picture)
        return;
    it->shown_picture = version;
    compose(it, art);
    kn_box cells = it->shown.cells;
    cells.y += KN_LINES_ABOVE;
    kn_printer_print(it->printer, (kn_graphics)it->shown.graphics, &it->picture, cells, &it->out);
}

static void clip(player *it)
{
    arrangement next = arrange(it);
    bool moved = memcmp(&next, &it->shown, sizeof next) != 0;
    if (!moved && !it->viewer->dirty)
        return;
    kn_text_page page = {next.size.columns, next.size.rows, it->coloured_text, &it->out};
    kn_text_truncate(&it->out, 0);
    kn_text_add(&it->out, "\033[?2026h"); /* the terminal shows all that follows at once */
    if (moved)
        wipe(it, next);
    if (next.shows_help)
        kn_print_keys(it->viewer, &page);
    else if (next.searches)
        kn_print_search(it->viewer, &page);
    else
        print_picture(it);
    kn_print_lines(it->viewer, &page);
    kn_text_add(&it->out, "\033[?2026l");
    it->viewer->dirty = false;
    it->viewer->quit |= !kn_tty_write(it->out.bytes, it->out.length);
}

static void read_keys(player *it, double until)
{
    char bytes[256];
    if (it->keyboard.length)
        until = fmin(until, it->last_byte + escape_seconds);
    int count = kn_tty_read(bytes, sizeof bytes, until - kn_now());
    it->viewer->quit |= count < 0;
    for (int i = 0; i < count; i++)
        kn_viewer_press(it->viewer, kn_keyboard_feed(&it->keyboard, bytes[i]), KN_TERMINAL);
    if (count > 0)
        it->last_byte = kn_now();
    else if (kn_now() >= it->last_byte + escape_seconds)
        kn_viewer_press(it->viewer, kn_keyboard_settle(&it->keyboard), KN_TERMINAL);
}

static bool goes_on(const player *it)
{
    return !it->viewer->quit && !kn_interrupted();
}

/* An answer that comes later still counts. */
static void ask_terminal(player *it)
{
    kn_tty_write(KN_TERMINAL_QUESTIONS, strlen(KN_TERMINAL_QUESTIONS));
    double until = kn_now() + answer_seconds;
    while (goes_on(it) && !it->keyboard.answered && kn_now() < until)
        read_keys(it, until);
}

static void run(player *it)
{
    arrange(it);
    ask_terminal(it);
    clip(it);
    while (goes_on(it)) {
        if (kn_tty_sit_out_stop())
            it->shown = (arrangement){0};
        double now = kn_now();
        double until = now + kn_viewer_update(it->viewer, now);
        double due = it->last_picture + picture_seconds;
        if (now >= due) {
            it->last_picture = it->viewer->dirty ? now : it->last_picture;
            clip(it);
        }
        read_keys(it, it->viewer->dirty ? fmin(until, due) : until);
    }
}

bool kn_terminal_play(kn_viewer *viewer, kn_graphics graphics, bool coloured_text, kn_text *problem)
{
    player it = {.viewer = viewer, .wanted = graphics, .coloured_text = coloured_text};
    it.printer = kn_printer_create();
    if (!it.printer) {
        kn_text_printf(problem, "--terminal needs Chafa; %s", kn_library_advice(KN_LIBRARY_CHAFA));
        return false;
    }
    it.guessed = kn_printer_guess(it.printer);
    bool opened = kn_tty_open();
    if (opened) {
        run(&it);
        kn_tty_close();
    } else {
        kn_text_add(problem, "--terminal needs a terminal on standard output (try ssh -t); "
                             "'kineo render' writes pictures to files");
    }
    kn_printer_destroy(it.printer);
    kn_image_free(&it.shrunk);
    kn_image_free(&it.picture);
    kn_text_free(&it.out);
    return opened;
}
