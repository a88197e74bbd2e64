/* What a folder holds. */
#ifndef KN_PLATFORM_FOLDER_H
#define KN_PLATFORM_FOLDER_H

#include "platform/file.h"

/* Visits each entry but `.` and `..`, in any order. The kind is that of what a link leads to.
 * Returns 0 or an errno value. "" is the current folder. */
int kn_folder_visit(const char *path,
                    void (*visit)(void *context, const char *name, kn_file_kind kind),
                    void *context);

#endif
