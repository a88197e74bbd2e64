/* For this folder alone: the calls that posix/ and windows/ each supply. Those that return an int
 * give 0 or an errno value. */
#ifndef KN_PLATFORM_SYSTEM_H
#define KN_PLATFORM_SYSTEM_H

#include "platform/file.h"
#include "platform/library.h"

int kn_open_to_read(const char *path, int *descriptor, kn_file_status *status);

/* A new file must not exist yet. Any other is appended to. */
int kn_open_to_write(const char *path, bool is_new, int *descriptor);

/* Renaming onto a device, or onto a link such as /dev/stdout, would replace it for everyone. */
bool kn_is_device(const char *path);

/* Replaces a link by the path that it leads to, which on POSIX need not exist yet. */
int kn_follow_links(char path[PATH_MAX]);

int kn_make_folder(const char *path);
int kn_replace_file(const char *from, const char *to);
void kn_remove_file(const char *path);
void kn_set_file_time(const char *path, bool now);

/* Both give NULL if it is missing. */
void *kn_open_library(kn_library library);
void *kn_find_function(void *handle, const char *name);

#endif
