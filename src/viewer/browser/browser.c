#include "viewer/browser/browser.h"

#include "base/utf8.h"
#include "viewer/files.h"
#include "viewer/keys.h"

enum { LONGEST_QUERY = 200, MARK_WIDTH = 40, BAR_WIDTH = 8, PAGE_OF_MATCHES = 10 };

static int row_height(const kn_viewer *viewer)
{
    return kn_points(&viewer->layout, KN_LAYOUT_ROW_HEIGHT);
}

void kn_browser_scroll(kn_viewer *viewer, double pixels)
{
    kn_browser *browser = &viewer->browser;
    double height = (double)browser->matches.rows.count * row_height(viewer);
    browser->scroll = fmax(fmin(browser->scroll + pixels, height - viewer->layout.list.height), 0);
    viewer->dirty = true;
}

/* With the row above it, which may name its file. */
static void reveal_cursor(kn_viewer *viewer)
{
    kn_browser *browser = &viewer->browser;
    const kn_matches *matches = &browser->matches;
    int height = row_height(viewer);
    for (size_t row = matches->rows.count; browser->cursor != KN_NO_MATCH && row-- > 0;) {
        if (matches->rows.items[row].first > browser->cursor || !matches->rows.items[row].count)
            continue;
        double top = (double)row * height;
        browser->scroll = fmax(browser->scroll, top + 2 * height - viewer->layout.list.height);
        browser->scroll = fmin(browser->scroll, top - 2 * height);
        break;
    }
    kn_browser_scroll(viewer, 0);
}

static bool is_shown(const kn_viewer *viewer, const kn_match *match)
{
    if (match->file->job != viewer->file)
        return false;
    const char *name = kn_viewer_clip(viewer)->name;
    return name && match->entry->name ? strcmp(name, match->entry->name) == 0
                                      : name == match->entry->name;
}

void kn_browser_follow_clip(kn_viewer *viewer)
{
    kn_browser *browser = &viewer->browser;
    kn_matches *matches = &browser->matches;
    browser->cursor = KN_NO_MATCH;
    for (size_t i = 0; i < matches->list.count && browser->cursor == KN_NO_MATCH; i++) {
        if (is_shown(viewer, &matches->list.items[i]))
            browser->cursor = i;
    }
    reveal_cursor(viewer);
}

static void find_again(kn_viewer *viewer)
{
    kn_browser *browser = &viewer->browser;
    kn_search_listing(&browser->matches, &browser->listing, kn_text_string(&browser->query),
                      browser->shows_stills);
    kn_list_rows(&browser->matches);
    kn_browser_follow_clip(viewer);
    if (browser->typing && browser->matches.searched && browser->matches.list.count) {
        browser->cursor = browser->matches.best;
        reveal_cursor(viewer);
    }
    kn_viewer_lay_out(viewer, viewer->layout);
}

static void describe(kn_viewer *viewer, kn_listed_file *file, const kn_loaded_job *loaded)
{
    kn_describe_file(file, loaded->assets, &loaded->clips,
                     !kn_selection_names_some(viewer->setup.selection));
}

static void check_again(kn_browser *browser, kn_listed_file *file)
{
    kn_diags reports = {0};
    kn_scanner_check_file(&browser->scanner, file->path, &reports);
    kn_diags_free(&file->reports);
    for (size_t i = 0; i < reports.list.count; i++) {
        if (reports.list.items[i].severity != KN_NOTE)
            kn_diags_add_copy(&file->reports, &reports.list.items[i]);
    }
    kn_diags_free(&reports);
    if (browser->reading == file && !file->reports.list.count)
        browser->reading = NULL;
}

void kn_browser_follow_file(kn_viewer *viewer, bool saved)
{
    kn_browser *browser = &viewer->browser;
    kn_listed_file *file = kn_listing_file_of(&browser->listing, viewer->file);
    bool is_new = !file;
    if (is_new) {
        file = kn_listing_add(&browser->listing, kn_viewer_path(viewer), viewer->file);
        kn_listing_sort(&browser->listing);
    }
    /* Only the open file stays unfolded by itself, so that the list does not grow as one goes. */
    if (browser->current && browser->current != file)
        browser->current->unfolded = false;
    browser->current = file;
    file->unfolded = true;
    bool differs = saved || file->fingerprint != kn_assets_fingerprint(viewer->loaded->assets);
    if (!is_new && !differs) {
        kn_list_rows(&browser->matches);
        kn_browser_follow_clip(viewer);
        return;
    }
    kn_cells_drop_all(&viewer->cells);
    describe(viewer, file, viewer->loaded);
    if (!is_new && kn_is_file(file->path))
        check_again(browser, file);
    find_again(viewer);
}

void kn_browser_add_files(kn_viewer *viewer, size_t first)
{
    kn_browser *browser = &viewer->browser;
    for (size_t job = first; job < viewer->files.count; job++) {
        if (kn_listing_file_of(&browser->listing, job))
            continue;
        kn_loaded_job *loaded = kn_viewer_load(viewer, job);
        describe(viewer, kn_listing_add(&browser->listing, viewer->files.items[job].path, job),
                 loaded);
        kn_loaded_job_destroy(loaded);
    }
    kn_listing_sort(&browser->listing);
    kn_cells_drop_all(&viewer->cells);
    find_again(viewer);
}

static void take_listing(kn_viewer *viewer)
{
    kn_browser *browser = &viewer->browser;
    kn_scanner *scanner = &browser->scanner;
    kn_scanner_wait(scanner);
    kn_cells_drop_all(&viewer->cells);
    kn_listing_free(&browser->listing);
    browser->listing = scanner->listing;
    browser->current = NULL;
    browser->reading = NULL;
    scanner->listing = (kn_listing){0};
    kn_listing_take_reports(&browser->listing, &scanner->reports);
    viewer->setup.report(viewer->setup.context, &scanner->reports, true);
    kn_scanner_begin(scanner, KN_SCANNER_CHECKING);

    kn_search_listing(&browser->matches, &browser->listing, "", browser->shows_stills);
    if (viewer->setup.is_partial)
        kn_viewer_take_plan(viewer, scanner->plan);
    kn_browser_follow_file(viewer, false);
    find_again(viewer);
}

/* They change no match, so the list stays where the user has put it. */
static void take_reports(kn_viewer *viewer)
{
    kn_browser *browser = &viewer->browser;
    kn_scanner *scanner = &browser->scanner;
    kn_scanner_wait(scanner);
    scanner->stage = KN_SCANNER_OVER;
    if (!scanner->reports.list.count)
        return;
    kn_listing_take_reports(&browser->listing, &scanner->reports);
    kn_diags_free(&scanner->reports);
    double scroll = browser->scroll;
    size_t cursor = browser->cursor;
    find_again(viewer);
    browser->scroll = scroll;
    browser->cursor = cursor;
}

void kn_browser_wait(kn_viewer *viewer)
{
    kn_scanner *scanner = &viewer->browser.scanner;
    if (scanner->stage == KN_SCANNER_WAITING)
        kn_scanner_begin(scanner, KN_SCANNER_LISTING);
    if (scanner->stage == KN_SCANNER_LISTING)
        take_listing(viewer);
}

void kn_browser_update(kn_viewer *viewer)
{
    kn_browser *browser = &viewer->browser;
    kn_scanner *scanner = &browser->scanner;
    if (scanner->stage == KN_SCANNER_WAITING) {
        /* A lone file is listed already. */
        bool is_listed = !viewer->setup.is_partial && !viewer->setup.browses &&
                         viewer->setup.plan->inputs.list.count == 1;
        kn_scanner_begin(scanner, is_listed ? KN_SCANNER_CHECKING : KN_SCANNER_LISTING);
    } else if (scanner->done && scanner->stage == KN_SCANNER_LISTING) {
        take_listing(viewer);
    } else if (scanner->done && scanner->stage == KN_SCANNER_CHECKING) {
        take_reports(viewer);
    }
}

void kn_browser_free(kn_browser *browser)
{
    kn_matches_free(&browser->matches);
    kn_listing_free(&browser->listing);
    kn_text_free(&browser->query);
    kn_scanner_free(&browser->scanner);
}

void kn_browser_open(kn_viewer *viewer, size_t index)
{
    kn_match match = viewer->browser.matches.list.items[index];
    /* Opening a file that has changed describes it anew. */
    char *name = match.entry->name ? kn_copy_string(match.entry->name) : NULL;
    viewer->browser.reading = NULL;
    if (!kn_viewer_show(viewer, match.file->job, name)) {
        kn_viewer_notify(viewer, "Cannot open %s any more", match.file->name);
        viewer->browser.cursor = KN_MIN(index, viewer->browser.matches.list.count - 1);
    }
    free(name);
}

void kn_browser_move(kn_viewer *viewer, int places)
{
    const kn_browser *browser = &viewer->browser;
    const kn_matches *matches = &browser->matches;
    long count = (long)matches->list.count;
    if (!count)
        return;
    long from = (long)browser->cursor;
    if (browser->cursor == KN_NO_MATCH) {
        from = 0;
        while (from < count &&
               matches->list.items[from].file->position < browser->current->position)
            from++;
        from -= places > 0;
    }
    long to = abs(places) == 1 ? (from + places + count) % count
                               : KN_MAX(KN_MIN(from + places, count - 1), 0);
    kn_browser_open(viewer, (size_t)to);
}

void kn_browser_toggle_stills(kn_viewer *viewer)
{
    viewer->browser.shows_stills = !viewer->browser.shows_stills;
    find_again(viewer);
    kn_viewer_reveal_cursor(viewer);
}

void kn_browser_search(kn_viewer *viewer)
{
    viewer->browser.typing = true;
    viewer->browser.reading = NULL;
    viewer->shows_help = false;
    kn_viewer_lay_out(viewer, viewer->layout);
}

void kn_browser_clear_search(kn_viewer *viewer)
{
    viewer->browser.typing = false;
    kn_text_truncate(&viewer->browser.query, 0);
    find_again(viewer);
    kn_viewer_reveal_cursor(viewer);
}

static void edit_query(kn_viewer *viewer, int key)
{
    kn_text *query = &viewer->browser.query;
    size_t length = query->length;
    if (key == KN_KEY_BACKSPACE) {
        while (length && kn_utf8_is_continuation(query->bytes[--length]))
            continue;
        kn_text_truncate(query, length);
    } else if (key == KN_KEY_ERASE_LINE) {
        kn_text_truncate(query, 0);
    } else if (key >= ' ' && key <= UINT8_MAX && length < LONGEST_QUERY) {
        kn_text_add_char(query, (char)key);
    } else {
        return;
    }
    viewer->browser.scroll = viewer->grid.scroll = 0;
    find_again(viewer);
    kn_viewer_reveal_cursor(viewer);
}

void kn_browser_type(kn_viewer *viewer, int key)
{
    kn_browser *browser = &viewer->browser;
    if (key == KN_KEY_ESCAPE) {
        kn_browser_clear_search(viewer);
    } else if (key == KN_KEY_ENTER) {
        kn_browser_wait(viewer);
        if (browser->cursor != KN_NO_MATCH)
            kn_browser_open(viewer, browser->cursor);
        browser->typing = !browser->matches.list.count;
        kn_viewer_lay_out(viewer, viewer->layout);
    } else if (key == KN_KEY_UP || key == KN_KEY_DOWN) {
        kn_browser_move(viewer, key == KN_KEY_DOWN ? 1 : -1);
    } else if (key == KN_KEY_PAGE_UP || key == KN_KEY_PAGE_DOWN) {
        kn_browser_move(viewer, key == KN_KEY_PAGE_DOWN ? PAGE_OF_MATCHES : -PAGE_OF_MATCHES);
    } else {
        edit_query(viewer, key);
    }
}

void kn_browser_read_reports(kn_viewer *viewer, const kn_listed_file *file)
{
    kn_browser *browser = &viewer->browser;
    browser->reading = file && file->reports.list.count ? file : NULL;
    browser->first_report = 0;
    viewer->dirty = true;
    if (file && !browser->reading)
        kn_viewer_notify(viewer, browser->scanner.stage == KN_SCANNER_OVER
                                     ? "'kineo check' has nothing to say of this file"
                                     : "The files are still being checked");
}

void kn_browser_scroll_reports(kn_viewer *viewer, int direction)
{
    kn_browser *browser = &viewer->browser;
    size_t next = browser->first_report + (size_t)direction;
    if (next < browser->reading->reports.list.count)
        browser->first_report = next;
}

bool kn_browser_points_at_bar(const kn_viewer *viewer)
{
    kn_box list = viewer->layout.list;
    return kn_box_holds(list, viewer->pointer.at) &&
           viewer->pointer.at.x >= list.width - kn_points(&viewer->layout, BAR_WIDTH);
}

void kn_browser_scroll_to_pointer(kn_viewer *viewer)
{
    kn_box list = viewer->layout.list;
    double height = (double)viewer->browser.matches.rows.count * row_height(viewer);
    viewer->browser.scroll = (viewer->pointer.at.y - list.y) / list.height * height;
    kn_browser_scroll(viewer, -list.height / 2.0);
}

kn_box kn_browser_row_box(const kn_viewer *viewer, size_t row)
{
    kn_box list = viewer->layout.list;
    int height = row_height(viewer);
    return (kn_box){list.x, list.y + (int)((double)row * height - viewer->browser.scroll),
                    list.width, height};
}

const kn_row *kn_browser_pointed_row(const kn_viewer *viewer)
{
    const kn_browser *browser = &viewer->browser;
    if (!viewer->pointer.inside || !kn_box_holds(viewer->layout.list, viewer->pointer.at))
        return NULL;
    double down = viewer->pointer.at.y - viewer->layout.list.y + browser->scroll;
    size_t row = (size_t)(down / row_height(viewer));
    return row < browser->matches.rows.count ? &browser->matches.rows.items[row] : NULL;
}

bool kn_browser_points_at_mark(const kn_viewer *viewer)
{
    const kn_row *row = kn_browser_pointed_row(viewer);
    kn_box list = viewer->layout.list;
    return row && row->kind == KN_FILE_ROW && row->file->reports.list.count &&
           viewer->pointer.at.x >= list.x + list.width - kn_points(&viewer->layout, MARK_WIDTH);
}

void kn_browser_click(kn_viewer *viewer)
{
    const kn_row *row = kn_browser_pointed_row(viewer);
    if (!row)
        return;
    if (kn_browser_points_at_mark(viewer) || (row->kind == KN_FILE_ROW && !row->count)) {
        kn_browser_read_reports(viewer, row->file);
    } else if (row->kind == KN_ENTRY_ROW ||
               (row->kind == KN_FILE_ROW && row->file != viewer->browser.current)) {
        kn_browser_open(viewer, row->first);
    } else {
        bool *state = row->kind == KN_FILE_ROW ? &row->file->unfolded : &row->file->folder_folded;
        *state = !*state;
        kn_list_rows(&viewer->browser.matches);
        kn_browser_scroll(viewer, 0);
    }
}
