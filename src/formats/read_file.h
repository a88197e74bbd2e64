/* From a path to what its file says: opens it once, finds its format, and runs that one's reader.
 */
#ifndef KN_FORMATS_READ_FILE_H
#define KN_FORMATS_READ_FILE_H

#include "reader/format.h"

/* The outcome and the file's own diagnostics say how it went. NULL only if a walk found it, and its
 * bytes show without parsing that it is of no format, nor of a known foreign kind. `formats` ends
 * in NULL. */
kn_file *kn_read_file(const kn_format *const *formats, kn_file_request request,
                      const kn_load_options *options, kn_folder_index *folders);

/* Accepts NULL. */
void kn_file_destroy(kn_file *file);

#endif
