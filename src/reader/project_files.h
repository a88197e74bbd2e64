/* For the files of an engine's project, which cannot be understood alone: a reader finds the
 * project's folder, measures pictures, and looks into other files. Each is read once a run. */
#ifndef KN_READER_PROJECT_FILES_H
#define KN_READER_PROJECT_FILES_H

#include "folders/locate.h"
#include "reader/cells.h"

typedef struct kn_enclosing_folder {
    const char *path;  /* spelt as the reader's file is */
    const char *real;  /* absolute, without links */
    const char *up;    /* from the file's folder: "" or "../../" */
    const char *below; /* the file's path in it */
} kn_enclosing_folder;

/* The nearest that holds a file of that name. Without one, it is zeroed. */
bool kn_find_folder_with(kn_reader *reader, const char *name, kn_enclosing_folder *folder);

/* The nearest of that name that is no asset itself, which a .meta file beside it would show. */
bool kn_find_assets_folder(kn_reader *reader, const char *name, kn_enclosing_folder *folder);

/* Looks in that folder alone, in any letter case. */
kn_location kn_locate_in(kn_reader *reader, const char *folder, const char *name);

/* For a zeroed project, the nearest folder in which the name exists stands in. */
kn_location kn_locate_in_project(kn_reader *reader, const kn_enclosing_folder *project,
                                 const char *name);

/* Adds what one file defines to the index's map. `below` is the end of its path, from the folder
 * that is indexed; neither outlasts the call. */
typedef void kn_indexer(kn_memo_value *index, kn_folder_index *folders, const char *path,
                        const char *below);

/* What the files in and below a folder define, such as the GUIDs of Unity's .meta files. It is made
 * once a run for each topic and folder. */
const kn_map *kn_index_below(kn_reader *reader, const char *topic, const char *folder,
                             kn_indexer *add);

/* Starts a page, and measures its picture at once. `name` is as the file has it. Reports a picture
 * that is missing or unreadable, whose size is then 0 x 0. */
kn_page *kn_page_open(kn_reader *reader, const char *name, kn_location location, kn_place place);

/* Whether the start of a text file has the words, in UTF-8 or UTF-16. */
bool kn_probe_mentions(const kn_probe *file, const char *words);

/* Another file's tree, which lasts for the run. Its faults join the reader's, and it counts among
 * what the reader's file depends on. `parse` is NULL for JSON. Its root is NULL if it is broken. */
const kn_document *kn_consult(kn_reader *reader, const char *path, kn_parser *parse);

/* What follows `mark` within a file's first KN_PROBE_BYTES, up to one of `stops`; or NULL. */
const char *kn_peek_at(kn_arena *arena, const char *path, const char *mark, const char *stops);

#endif
