/* The rules that only `check` applies; reading and linking apply the rest. They see the model, and
 * leave a format's keys to its own `check`. */
#ifndef KN_CHECK_RULES_RULES_H
#define KN_CHECK_RULES_RULES_H

#include "project/sheet_index.h"
#include "reader/assets.h"

/* A file under inspection. Those rules that are costly run only if they are on. */
typedef struct kn_subject {
    const kn_file *file;
    kn_project *project;
    kn_rule_set rules;
    kn_diags *diags;
    kn_arena arena;
    kn_map faulty_values; /* see kn_frame_is_sound */
} kn_subject;

/* One texture of a sheet, decoded when a rule first needs its pixels. */
typedef struct kn_page_subject {
    kn_subject *sheet;
    const kn_page *page;
    kn_image pixels;
    bool decoding_tried;
} kn_page_subject;

/* Applies every rule that needs one file only. */
void kn_inspect_file(const kn_file *file, kn_project *project, kn_rule_set rules, kn_diags *diags);

/* False if something in the frame's entry has a report, which then explains all that follows. */
bool kn_frame_is_sound(const kn_subject *sheet, const kn_frame *frame);

/* NULL, with a report the first time, if they cannot be had. */
const kn_image *kn_pixels_of(kn_page_subject *texture);

void kn_check_rectangles(kn_page_subject *texture); /* frame-overlap, edge-bleed */
void kn_check_alpha(kn_page_subject *texture);      /* alpha-mismatch, dark-fringe */
void kn_check_sequences(kn_subject *sheet);         /* sequence-gap */

/* frame-order and size-jitter, for all the files of a job. */
void kn_check_frame_order(const kn_assets *assets, kn_diags *diags);
void kn_check_frame_sizes(const kn_assets *assets, kn_diags *diags);

/* variant-mismatch and variant-scale, among the resolution variants of one sheet. */
void kn_check_variants(const kn_file *const *variants, size_t count, kn_project *project,
                       kn_diags *diags);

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
