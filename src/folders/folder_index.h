/* The folders of one run. Each is listed once, when first asked for, so a later change to it is not
 * seen. Safe on any thread; what it returns lasts as long as it does. */
#ifndef KN_FOLDERS_FOLDER_INDEX_H
#define KN_FOLDERS_FOLDER_INDEX_H

#include "base/memo.h"
#include "platform/file.h"

typedef struct kn_folder_entry {
    const char *name;
    kn_file_kind kind; /* of what a link leads to */
    bool is_picture;   /* by its suffix */
} kn_folder_entry;

typedef struct kn_folder {
    const kn_folder_entry *entries; /* in byte order */
    size_t count;
    int error; /* an errno value if it could not be listed */
} kn_folder;

typedef struct kn_folder_index kn_folder_index;

kn_folder_index *kn_folder_index_create(void);

/* Accepts NULL. */
void kn_folder_index_destroy(kn_folder_index *index);

/* The folders that the user named, for folders/root.h. Add them before any file is read. */
void kn_add_named_folder(kn_folder_index *index, const char *path);
const kn_strings *kn_named_folders(const kn_folder_index *index);

/* The same for files, in order. An animation file looks among them for its sheets. */
void kn_add_named_file(kn_folder_index *index, const char *path);
const kn_strings *kn_named_files(const kn_folder_index *index);
bool kn_is_named_file(const kn_folder_index *index, const char *path);

/* "" is the current folder. */
const kn_folder *kn_folder_list(kn_folder_index *index, const char *path);

/* The position of the first entry that does not sort before the name. */
size_t kn_folder_position(const kn_folder *folder, const char *name);

/* What is at a path, if its folder spells its last name just so, even on a disk that ignores case.
 * The disk is asked only if that folder has not been listed. */
kn_file_kind kn_kind_at(kn_folder_index *index, const char *path);

/* The first entry with that name, whatever its letter case and Unicode normalisation; or NULL. */
const kn_folder_entry *kn_find_in_any_case(kn_folder_index *index, const char *folder,
                                           const char *name);

/* Something else that is worked out once for a folder, such as an index of its .meta files. The
 * builder gets the folder as its key. `topic` tells one such thing from another. */
const kn_memo_value *kn_folder_memo(kn_folder_index *index, const char *topic, const char *folder,
                                    kn_memo_builder *build, void *context);

/* One spelling for each file, so that two jobs report it under the same name. */
const char *kn_usual_path(kn_arena *arena, const char *path);

#endif
