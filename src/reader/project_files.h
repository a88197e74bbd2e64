/* For the files of an engine's project, which cannot be understood alone: a reader finds the
 * project's folder, measures pictures, and looks into other files. Each is read once a run. */
#ifndef KN_READER_PROJECT_FILES_H
#define KN_READER_PROJECT_FILES_H

#include "folders/locate.h"
#include "reader/sheet_reader.h"

typedef struct kn_enclosing_folder {
    const char *path;  /* spelt as the reader's file is */
    const char *real;  /* absolute, without links */
    const char *up;    /* from the file's folder: "" or "../../" */
    const char *below; /* the file's path in it */
} kn_enclosing_folder;

/* Moves to the next folder above the reader's file; a zeroed one moves to the file's own. */
bool kn_climb(kn_reader *reader, kn_enclosing_folder *folder);

/* The nearest that holds a file of that name. */
bool kn_find_folder_with(kn_reader *reader, const char *name, kn_enclosing_folder *folder);

/* The nearest of that name that is no asset itself, which a .meta file beside it would show. */
bool kn_find_assets_folder(kn_reader *reader, const char *name, kn_enclosing_folder *folder);

/* Looks in that folder alone, in any letter case. */
kn_location kn_locate_in(kn_reader *reader, const char *folder, const char *name);

/* Starts a page, and measures its picture at once. `name` is as the file has it. Reports a picture
 * that is missing or unreadable, whose size is then 0 x 0. */
kn_page *kn_page_open(kn_reader *reader, const char *name, kn_location location, kn_place place);

/* The same for a picture that is not looked for, such as one of the engine's own. */
kn_page *kn_page_absent(kn_reader *reader, const char *name, kn_place place);

/* Adds an untrimmed, upright frame, which is broken if its picture could not be measured. */
kn_frame *kn_cell_add(kn_reader *reader, kn_page *page, kn_place at, const char *name,
                      kn_geometry cell);

/* Another file's tree, which lasts for the run. Its faults join the reader's, and it counts among
 * what the reader's file depends on. `parse` is NULL for JSON. Its root is NULL if it is broken. */
const kn_document *kn_consult(kn_reader *reader, const char *path, kn_parser *parse);

/* What follows `mark` within a file's first KN_PROBE_BYTES, up to one of `stops`; or NULL. */
const char *kn_peek_at(kn_arena *arena, const char *path, const char *mark, const char *stops);

/* Gives up on a file that is sound, but nothing that kineo plays. */
KN_PRINTF(2, 3) void kn_refuse(kn_reader *reader, const char *format, ...);

#endif
