#include "viewer/terminal/lines.h"

#include "base/utf8.h"
#include "viewer/keys.h"
#include "viewer/role_control.h"
#include "viewer/status.h"

#include <string.h>

enum { KEYS_WIDTH = 12, HELP_WIDTH = 36, FAULT_LINES = 2 };

typedef enum { PLAIN, STRONG, FAINT, ACCENT, MARK, FAULT } style;

/* Each can be read on a dark and on a light background. */
static const char *const coloured[] = {"0", "0;1", "0;2", "0;38;5;208", "0;36", "0;1;31"};
static const char *const uncoloured[] = {"0", "0;1", "0;2", "0;1", "0", "0;1"};

typedef struct {
    const kn_text_page *page;
    kn_arena *arena;
    int left; /* columns */
    style current;
} line;

static line start_line(const kn_text_page *page, kn_arena *arena, int row)
{
    kn_text_printf(page->out, "\033[%d;1H\033[0m\033[2K ", KN_MAX(row, 0) + 1);
    return (line){page, arena, page->columns - 2, PLAIN};
}

static void put_as_it_is(line *to, style look, const char *text, size_t length)
{
    if (look != to->current)
        kn_text_printf(to->page->out, "\033[%sm",
                       (to->page->coloured ? coloured : uncoloured)[look]);
    to->current = look;
    kn_text_append(to->page->out, text, length);
}

/* Returns the rest of the printable text, for which there was no room. */
static const char *put(line *to, style look, const char *text)
{
    kn_text safe = {0};
    kn_text_add_printable(&safe, text);
    const char *start = kn_arena_string(to->arena, kn_text_string(&safe));
    kn_text_free(&safe);
    const char *end = start;
    while (*end) {
        uint32_t code = 0;
        size_t length = kn_utf8_decode(end, strnlen(end, 4), &code);
        to->left -= (int)kn_utf8_columns(end, length);
        if (to->left < 0)
            break;
        end += length;
    }
    put_as_it_is(to, look, start, (size_t)(end - start));
    return end;
}

/* After a gap, and only if all of it fits. */
static void put_word(line *to, int gap, style look, const char *text)
{
    if (*text && gap + (int)kn_utf8_columns(text, strlen(text)) <= to->left)
        put(to, look, kn_arena_printf(to->arena, "%*s%s", gap, "", text));
}

static void put_right(line *to, style look, const char *text)
{
    put_word(to, KN_MAX(to->left - (int)kn_utf8_columns(text, strlen(text)), 2), look, text);
}

static void print_header(const kn_viewer *viewer, line to)
{
    put(&to, PLAIN, viewer->browser.current->name);
    put_word(&to, 1, FAINT, kn_status_position(to.arena, viewer->file, viewer->files.count));
    put(&to, FAINT, " › ");
    put(&to, STRONG, kn_name_or_scene(kn_viewer_clip(viewer)->name));
    put_word(&to, 1, FAINT,
             kn_status_position(to.arena, viewer->clip, viewer->loaded->clips.count));
    put_right(&to, FAINT, "? keys");
}

static void print_timeline(const kn_viewer *viewer, line to)
{
    const kn_playhead *head = &viewer->head;
    size_t current = kn_timebar_current(head);
    double width = to.left;
    bool parted = head->player.clip->animation && (double)kn_timebar_count(head) * 3 <= width;
    double start = kn_timebar_place(&viewer->bar, head, current) * width;
    double end = kn_timebar_place(&viewer->bar, head, current + 1) * width;
    for (int column = 0; column < width; column++) {
        size_t index = kn_timebar_index_at(&viewer->bar, head, (column + 0.5) / width);
        bool lit = parted ? index == current : column < KN_MAX(end, start + 0.5);
        bool last =
            parted && kn_timebar_index_at(&viewer->bar, head, (column + 1.5) / width) > index;
        bool marked = kn_timebar_marked(&viewer->bar, head, column / width, (column + 1) / width);
        const char *piece = lit ? (last ? "╸" : "━") : (last ? "╴" : "─");
        put(&to, marked ? MARK : lit ? ACCENT : FAINT, marked ? "◆" : piece);
    }
}

static void put_status(line *to, kn_status status)
{
    put(to, STRONG, status.name);
    for (size_t i = 0; i < status.fact_count; i++)
        put_word(to, 2, *status.facts[i] == '{' ? MARK : PLAIN, status.facts[i]);
}

static void print_status(const kn_viewer *viewer, line to)
{
    if (viewer->notice.length) {
        put(&to, ACCENT, viewer->notice.bytes);
        return;
    }

    put(&to, ACCENT, viewer->paused ? "paused  " : "");
    put_status(&to, kn_status_of_moment(to.arena, viewer, kn_timebar_current(&viewer->head)));
    if (viewer->speed != 1)
        put_right(&to, ACCENT, kn_arena_printf(to.arena, "speed %g×", viewer->speed));
}

int kn_lines_below(const kn_viewer *viewer)
{
    return (kn_commanded_role(viewer) ? 3 : 2) + (viewer->faults.list.count ? FAULT_LINES + 1 : 0);
}

static void print_fault(const kn_viewer *viewer, const kn_text_page *page, kn_arena *arena, int row)
{
    const char *text = kn_status_fault(arena, &viewer->faults.list.items[0]);
    line to = start_line(page, arena, row);
    put(&to, FAULT, kn_status_trouble(arena, viewer));
    for (int i = 1; i <= FAULT_LINES; i++) {
        to = start_line(page, arena, row + i);
        text = put(&to, PLAIN, text);
    }
}

void kn_print_lines(const kn_viewer *viewer, const kn_text_page *page)
{
    kn_arena arena = {0};
    print_header(viewer, start_line(page, &arena, 0));
    if (viewer->faults.list.count)
        print_fault(viewer, page, &arena, page->rows - kn_lines_below(viewer));
    const kn_role *role = kn_commanded_role(viewer);
    if (role) {
        line to = start_line(page, &arena, page->rows - 3);
        put_status(&to, kn_status_of_role(&arena, role));
    }
    print_timeline(viewer, start_line(page, &arena, page->rows - 2));
    print_status(viewer, start_line(page, &arena, page->rows - 1));
    kn_text_add(page->out, "\033[0m");
    kn_arena_free(&arena);
}

static void print_match(const kn_match *match, bool chosen, line to)
{
    const kn_listed_file *file = match->file;
    put(&to, ACCENT, chosen ? "› " : "  ");
    put(&to, chosen ? STRONG : PLAIN, kn_name_or_scene(match->entry->name));
    put(&to, FAINT,
        kn_arena_printf(to.arena, "  %s%s%s", file->folder, *file->folder ? "/" : "", file->name));
    put_word(&to, 1, FAULT, file->reports.list.count ? "!" : "");
    if (match->entry->steps > 1)
        put_right(&to, FAINT, kn_arena_printf(to.arena, "%zu frames", match->entry->steps));
}

void kn_print_search(const kn_viewer *viewer, const kn_text_page *page)
{
    const kn_browser *browser = &viewer->browser;
    kn_arena arena = {0};
    line to = start_line(page, &arena, KN_LINES_ABOVE);
    put(&to, ACCENT, "/");
    put(&to, STRONG, kn_text_string(&browser->query));
    put(&to, ACCENT, "▏");
    put_right(&to, FAINT, kn_status_tally(&arena, viewer));

    int top = KN_LINES_ABOVE + 1;
    size_t rows = (size_t)KN_MAX(page->rows - kn_lines_below(viewer) - top, 1);
    size_t first = browser->cursor == KN_NO_MATCH ? 0 : browser->cursor / rows * rows;
    for (size_t i = first; i < first + rows; i++) {
        to = start_line(page, &arena, top + (int)(i - first));
        if (i < browser->matches.list.count)
            print_match(&browser->matches.list.items[i], i == browser->cursor, to);
    }
    kn_arena_free(&arena);
}

void kn_print_keys(const kn_viewer *viewer, const kn_text_page *page)
{
    kn_arena arena = {0};
    int row = KN_LINES_ABOVE + 1;
    kn_key_help keys[KN_MOST_KEY_LINES];
    int count = kn_keys_that_apply(viewer, KN_TERMINAL, keys);
    for (const kn_key_help *key = keys; key < keys + count; key++) {
        if (!key->keys || row >= page->rows - kn_lines_below(viewer))
            continue;
        line to = start_line(page, &arena, row++);
        int width = (int)kn_utf8_columns(key->keys, strlen(key->keys));
        put_word(&to, KN_MAX((to.left - HELP_WIDTH) / 2, 0), ACCENT, key->keys);
        put_word(&to, KEYS_WIDTH - width, PLAIN, key->text);
    }
    kn_arena_free(&arena);
}
