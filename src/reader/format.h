/* A file format. Each is one file in formats/ and one row in formats/table.c. */
#ifndef KN_READER_FORMAT_H
#define KN_READER_FORMAT_H

#include "base/names.h"
#include "folders/folder_index.h"
#include "reader/file.h"
#include "reader/options.h"

typedef struct kn_reader kn_reader;
typedef struct kn_linker kn_linker;

enum { KN_PROBE_BYTES = 512 };

/* What is known of a file or folder before it is read. */
typedef struct kn_probe {
    kn_file_request request;
    kn_file_kind kind;
    kn_bytes start; /* at least KN_PROBE_BYTES, or all of a shorter file */
    const kn_load_options *options;
    kn_folder_index *folders;
} kn_probe;

struct kn_format {
    const char *name;
    kn_content content;
    const char *const *suffixes; /* a walk always looks into a file with one of them */

    /* A format that is no plist, JSON, XML or outline has these. */
    bool (*probe)(const kn_probe *file);
    bool reads_bytes; /* the reader gets them all, and they last as long as the file */
    kn_parser *parse; /* or else this makes a tree of them; a walk then minds `words` too */

    /* Any other has these, and reads a tree. */
    unsigned syntaxes;        /* kn_syntax flags */
    const char *const *words; /* a walk parses only text with one of them in it */
    const char *key;          /* optional: a walk reports text with it that does not parse */
    bool (*recognise)(const kn_value *root);
    /* Optional. A walk meets all sorts of files, so it asks for more than a familiar key. */
    bool (*convincing)(const kn_value *root);

    /* Sees this file alone. Without a tree, `root` is NULL. */
    void (*read)(kn_reader *reader, const kn_value *root);
    /* Optional. Reports what kineo reads well and an engine does not, for `check` alone. */
    void (*check)(kn_reader *reader, const kn_value *root);
    /* Optional. Runs for a job's own file, once all that it refers to is linked. */
    void (*link)(kn_linker *linker, const kn_file *file);

    bool finds_sheets;      /* its frames may be in sheets that it does not list */
    bool sheets_are_apart;  /* and a frame name belongs to one sheet, so two may share it */
    bool names_are_its_own; /* no other sheet can clash with them */
    bool names_may_repeat;  /* frames go by position */
    bool is_cut_in_editor;  /* no packer made it, so the rules about packing do not apply */
    bool numbers_frames;    /* they have no names but 0, 1 and so on */
    bool names_are_made_up; /* by kineo, so their order means nothing */
    bool relaxed_json;      /* comments and trailing commas are no fault */

    bool shares_animation_names; /* with the other files of its kind that a game loads */
};

#endif
