/* The root of a run: the folder below which a project keeps all that its files name. */
#ifndef KN_FOLDERS_ROOT_H
#define KN_FOLDERS_ROOT_H

#include "folders/folder_index.h"

/* The named folder that the file is in or below. For any other file it is the nearest folder above
 * with a kineo.json or an engine's project file, or else the file's own. "" is the current folder.
 * Safe on any thread; the result lasts as long as the index. */
const char *kn_root_of(kn_folder_index *index, const char *file);

/* The folder that holds a folder, which may be ".." and beyond. NULL at the top of the disk. */
const char *kn_folder_above(kn_arena *arena, const char *folder);

#endif
