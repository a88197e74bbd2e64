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

/* The nearest that holds a file of that name. */
bool kn_find_folder_with(kn_reader *reader, const char *name, kn_enclosing_folder *folder);

/* The nearest of that name that is no asset itself, which a .meta file beside it would show. */
bool kn_find_assets_folder(kn_reader *reader, const char *name, kn_enclosing_folder *folder);

/* Looks in that folder alone, in any letter case. */
kn_location kn_locate_in(kn_reader *reader, const char *folder, const char *name);

/* Without a project, the nearest folder in which the name exists stands for one. */
kn_location kn_locate_above(kn_reader *reader, const char *name);

/* Starts a page, and measures its picture at once. `name` is as the file has it. Reports a picture
 * that is missing or unreadable, whose size is then 0 x 0. */
kn_page *kn_page_open(kn_reader *reader, const char *name, kn_location location, kn_place place);

/* Adds an untrimmed, upright frame, which is broken if its picture could not be measured. */
kn_frame *kn_cell_add(kn_reader *reader, kn_page *page, kn_place at, const char *name,
                      kn_geometry cell);

/* Equal cells, row by row from the top left. */
typedef struct kn_cutting {
    double width, height;
    double margin, far_margin; /* before the first, and after the last */
    double spacing;
    const kn_value *at;
    size_t columns; /* set by kn_count_cells */
} kn_cutting;

/* 0 if the picture could not be measured, or, with a report, if not one fits. */
size_t kn_count_cells(kn_reader *reader, const kn_page *page, kn_cutting *cells);
kn_geometry kn_cell_at(const kn_cutting *cells, size_t index);

/* Whether the start of a text file has the words, in UTF-8 or UTF-16. */
bool kn_probe_mentions(const kn_probe *file, const char *words);

/* Another file's tree, which lasts for the run. Its faults join the reader's, and it counts among
 * what the reader's file depends on. `parse` is NULL for JSON. Its root is NULL if it is broken. */
const kn_document *kn_consult(kn_reader *reader, const char *path, kn_parser *parse);

/* What follows `mark` within a file's first KN_PROBE_BYTES, up to one of `stops`; or NULL. */
const char *kn_peek_at(kn_arena *arena, const char *path, const char *mark, const char *stops);

/* An editor makes such animations, and its engine does not mind them. */
void kn_warn_of_empty_animation(kn_reader *reader, const kn_value *at, const char *name);

/* Gives up on a file that is sound, but nothing that kineo plays. A walk counts it under `kind`,
 * which is static, unless that is NULL. */
KN_PRINTF(3, 4) void kn_refuse(kn_reader *reader, const char *kind, const char *format, ...);

#endif
