/* Finding one's way in a project: the search, the panel's list, and opening what is chosen there.
 */
#ifndef KN_VIEWER_BROWSER_BROWSER_H
#define KN_VIEWER_BROWSER_BROWSER_H

#include "viewer/viewer.h"

/* Takes what the scanner has finished, and starts its next stage. */
void kn_browser_update(kn_viewer *viewer);

/* Returns once every file is listed. */
void kn_browser_wait(kn_viewer *viewer);

void kn_browser_free(kn_browser *browser);

/* After a job was opened, and after a clip was chosen. `saved` has the file checked again. */
void kn_browser_follow_file(kn_viewer *viewer, bool saved);
void kn_browser_follow_clip(kn_viewer *viewer);

/* Lists the viewer's files from `first` on, which were dropped on it. */
void kn_browser_add_files(kn_viewer *viewer, size_t first);

void kn_browser_open(kn_viewer *viewer, size_t match);

/* Opens a later or an earlier match. One place on goes round the ends, and more stop at them. */
void kn_browser_move(kn_viewer *viewer, int places);

void kn_browser_toggle_stills(kn_viewer *viewer);

/* Starts typing a search, and ends one, with its query. */
void kn_browser_search(kn_viewer *viewer);
void kn_browser_clear_search(kn_viewer *viewer);

/* A key while the search is typed. */
void kn_browser_type(kn_viewer *viewer, int key);

/* Shows what `check` says of a file; NULL puts that away. */
void kn_browser_read_reports(kn_viewer *viewer, const kn_listed_file *file);
void kn_browser_scroll_reports(kn_viewer *viewer, int direction);

/* The panel's list. */
kn_box kn_browser_row_box(const kn_viewer *viewer, size_t row);
const kn_row *kn_browser_pointed_row(const kn_viewer *viewer);
bool kn_browser_points_at_mark(const kn_viewer *viewer);
void kn_browser_click(kn_viewer *viewer);
void kn_browser_scroll(kn_viewer *viewer, double pixels);

/* Its scroll bar. */
bool kn_browser_points_at_bar(const kn_viewer *viewer);
void kn_browser_scroll_to_pointer(kn_viewer *viewer);

static inline bool kn_browser_is_listing(const kn_browser *browser)
{
    return browser->scanner.stage <= KN_SCANNER_LISTING;
}

#endif
