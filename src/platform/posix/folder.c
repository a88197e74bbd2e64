#include "platform/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

static kn_file_kind kind_of(const char *folder, const struct dirent *entry)
{
    if (entry->d_type == DT_REG || entry->d_type == DT_DIR)
        return entry->d_type == DT_DIR ? KN_FOLDER : KN_REGULAR_FILE;
    char path[PATH_MAX];
    int length = snprintf(path, sizeof path, "%s/%s", folder, entry->d_name);
    return length < PATH_MAX ? kn_file_status_of(path).kind : KN_NO_FILE;
}

int kn_folder_visit(const char *path,
                    void (*visit)(void *context, const char *name, kn_file_kind kind),
                    void *context)
{
    path = *path ? path : ".";
    DIR *stream = opendir(path);
    if (!stream)
        return errno;
    for (const struct dirent *entry; (entry = readdir(stream));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(context, entry->d_name, kind_of(path, entry));
    }
    closedir(stream);
    return 0;
}
