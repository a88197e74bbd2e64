/* A web page that needs no server: the files of data/page, round the JSON that their script shows.
 * Text from a file is only ever in that JSON. */
#ifndef KN_PAGE_PAGE_H
#define KN_PAGE_PAGE_H

#include "base/diags.h"
#include "document/json_writer.h"

extern const char kn_gallery_js[], kn_changes_js[];

/* What every page's data has: a title, and the faults that drop data. */
kn_json *kn_page_data(const char *title, const kn_diags *faults);

/* Destroys `data`. Returns 0 or an errno value. */
int kn_page_write(const char *path, const char *script, kn_json *data);

#endif
