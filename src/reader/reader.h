/* What a format's reader works with. A reader carries on after a fault, so that one run shows them
 * all, and frees nothing: the file's arena owns what it makes. Every function here accepts a NULL
 * value, and then reports nothing, so one cause gives one report. */
#ifndef KN_READER_READER_H
#define KN_READER_READER_H

#include "reader/format.h"

struct kn_reader {
    const kn_document *document;
    kn_diags *diags;
    kn_arena *arena;
    const kn_load_options *options;
    kn_folder_index *folders;

    /* While a format reads a file. Scenes being linked, commands and settings have none. */
    kn_file *file;
    kn_bytes bytes; /* if the format reads them */
    const char *picture_name;
    const kn_gathering *gathering;

    KN_VECTOR(kn_draft_step) steps; /* of the animation under way */
    size_t steps_in_file, step_name_bytes;
    bool over_limit;
};

/* Report at a value, and at its key. With NULL, both are about the whole file. */
KN_PRINTF(4, 5)
kn_diag *kn_report(kn_reader *reader, const kn_value *at, kn_rule rule, const char *format, ...);
KN_PRINTF(4, 5)
kn_diag *kn_report_key(kn_reader *reader, const kn_value *at, kn_rule rule, const char *format,
                       ...);

/* Gives up on a file that is sound, but nothing that kineo plays. A walk counts it under `kind`,
 * which is static, unless that is NULL. */
KN_PRINTF(3, 4) void kn_refuse(kn_reader *reader, const char *kind, const char *format, ...);

/* Marks the reports after the first `count` as faults that lose no frame. */
size_t kn_report_count(const kn_reader *reader);
void kn_forgive_since(kn_reader *reader, size_t count);

kn_place kn_place_of(const kn_reader *reader, const kn_value *value);
kn_place kn_place_of_key(const kn_reader *reader, const kn_value *value);

/* The bytes of text from the value's key to whatever follows the value. What a file lists once and
 * refers to many times is read as often, so a reader counts these against a limit. */
size_t kn_extent_of(const kn_reader *reader, const kn_value *value);

/* How a message names a value: "'delay'", "item 3 of 'frames'" or "the file". */
const char *kn_describe(kn_reader *reader, const kn_value *value);

/* Reports a value of another kind. A string will do for a number or a boolean if it spells one, a
 * number for a string or a boolean. */
bool kn_expect(kn_reader *reader, const kn_value *value, kn_kind kind);

/* The member, or NULL if it is absent or of another kind. Only kn_require minds its absence. */
const kn_value *kn_require(kn_reader *reader, const kn_value *dict, const char *key, kn_kind kind);
const kn_value *kn_optional(kn_reader *reader, const kn_value *dict, const char *key, kn_kind kind);

/* Reports the absent key. Clear `drops_data` in the result where a default is a clear reading. */
kn_diag *kn_report_missing(kn_reader *reader, const kn_value *dict, const char *key);

bool kn_require_number(kn_reader *reader, const kn_value *dict, const char *key, double *number);
double kn_optional_number(kn_reader *reader, const kn_value *dict, const char *key,
                          double fallback);
bool kn_optional_bool(kn_reader *reader, const kn_value *dict, const char *key, bool fallback);

/* A required number that must not be negative, as a time or a rate. */
bool kn_require_time(kn_reader *reader, const kn_value *dict, const char *key, double *time);

/* The same, but a key that is absent or null leaves *time alone, and is no fault. */
bool kn_optional_time(kn_reader *reader, const kn_value *dict, const char *key, double *time);

/* Warns of keys that are one edit from an absent one of `optional`, which ends in NULL. */
void kn_check_spelling(kn_reader *reader, const kn_value *dict, const char *const *optional);

/* Asks for another file to be loaded. `name` is a string. */
kn_reference *kn_refer(kn_reader *reader, const kn_value *name, kn_relation relation);
kn_reference *kn_refer_to_path(kn_reader *reader, const char *path, const kn_value *at,
                               kn_relation relation);

/* The same for each name in an optional list. */
void kn_refer_to_each(kn_reader *reader, const kn_value *dict, const char *key,
                      kn_relation relation);

#endif
