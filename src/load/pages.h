/* Ties a sheet to its textures: finds each, measures it, and checks that the frames lie inside. */
#ifndef KN_LOAD_PAGES_H
#define KN_LOAD_PAGES_H

#include "load/file.h"

/* Reports to the file's own diagnostics, and marks the frames that cannot be shown. */
void kn_settle_pages(kn_file *file, const kn_load_options *options);

#endif
