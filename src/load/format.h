/* A file format. Each is one file in formats/ and one row in formats.c. */
#ifndef KN_LOAD_FORMAT_H
#define KN_LOAD_FORMAT_H

#include "load/file.h"

typedef struct kn_reader kn_reader;
typedef struct kn_loader kn_loader;

typedef enum kn_content { KN_SHEET, KN_ANIMATIONS, KN_SCENE } kn_content;

struct kn_format {
    const char *name;
    kn_content content;
    unsigned syntaxes; /* kn_syntax flags */

    bool (*recognise)(const kn_value *root);
    /* Optional. A walk meets all sorts of files, so it asks for more than a familiar key. */
    bool (*convincing)(const kn_value *root);
    /* Sees this file alone. */
    void (*read)(kn_reader *reader, const kn_value *root);
    /* Optional. Runs for a job's own file, once all that it refers to is loaded. */
    void (*link)(kn_loader *loader, kn_file *file);

    bool finds_sheets;      /* its frames may be in sheets that it does not list */
    bool sheets_are_apart;  /* and a frame name belongs to one sheet, so two may share it */
    bool names_are_its_own; /* no other sheet can clash with them */
    bool names_may_repeat;  /* frames go by position */
    bool relaxed_json;      /* comments and trailing commas are no fault */
};

/* The first format that recognises the document, or NULL. */
const kn_format *kn_format_of(const kn_document *document);

/* For a document of no format: what it is and why it is refused, as a whole message. */
const char *kn_describe_foreign(const kn_document *document);

/* The same for JSON with `frames` that would be misread as TexturePacker's; otherwise NULL. */
const char *kn_describe_lookalike(const kn_value *root);

/* Whether it has a sprite track or not. */
bool kn_is_creator_clip(const kn_value *value);

/* Pictures have no document, and so no row in the table. */
extern const kn_format kn_format_grid;
extern const kn_format kn_format_picture;
extern const kn_format kn_format_picture_folder;

/* True for a folder that holds numbered pictures and nothing else. */
bool kn_is_picture_folder(const char *path);

#endif
