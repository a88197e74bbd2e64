/* The rules that only `check` applies; the loader applies the rest. Each reports to the
 * diagnostics of the file at fault. */
#ifndef KN_CHECK_RULES_RULES_H
#define KN_CHECK_RULES_RULES_H

#include "check/choice.h"
#include "load/assets.h"

/* A file under inspection. Those rules that are costly run only if they are on. */
typedef struct kn_subject {
    kn_file *file;
    kn_catalog *catalog;
    kn_rule_set rules;
    kn_map faulty_values; /* see kn_frame_is_sound */
} kn_subject;

/* One texture of a sheet, decoded when a rule first needs its pixels. */
typedef struct kn_page_subject {
    kn_subject *sheet;
    const kn_page *page;
    kn_image pixels;
    bool decoding_tried;
} kn_page_subject;

/* Applies every rule that needs one file only, and ties its sheet to its textures. `loaded` is what
 * the loader reported of its job. */
void kn_inspect_file(kn_file *file, const kn_load_options *options, kn_catalog *catalog,
                     kn_rule_set rules, const kn_diags *loaded);

/* The value that describes a frame, or NULL. */
const kn_value *kn_entry_of(const kn_frame *frame);

/* False if something in the frame's entry has a report, which then explains all that follows. */
bool kn_frame_is_sound(const kn_subject *sheet, const kn_frame *frame);

/* The boxes of polygons overlap by design. */
bool kn_may_hold_polygons(kn_file *file, const kn_page *page);

/* NULL, with a report the first time, if they cannot be had. */
const kn_image *kn_pixels_of(kn_page_subject *texture);

void kn_check_rectangles(kn_page_subject *texture); /* frame-overlap, edge-bleed */
void kn_check_alpha(kn_page_subject *texture);      /* alpha-mismatch, dark-fringe */
void kn_check_sequences(kn_subject *sheet);         /* sequence-gap */

/* frame-order and size-jitter, for all the files of a job. */
void kn_check_animations(const kn_assets *assets, kn_diags *diags);

/* variant-mismatch, among sheets that are twins. */
void kn_check_twins(kn_file *const *twins, size_t count, kn_catalog *catalog);

/* A frame's name, round its last number. */
typedef struct kn_numbered {
    const char *name;
    size_t start, end; /* of the digits */
    long number;
} kn_numbered;

/* False if there is no number, or one too long to count frames. */
bool kn_split_at_number(const char *name, kn_numbered *out);

/* 0 for names that differ only in their number. */
int kn_compare_series(const kn_numbered *a, const kn_numbered *b);

#endif
