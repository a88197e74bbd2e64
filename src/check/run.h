/* One run of `check`: the loader over every input, and then the rules over what it loaded. Files
 * are let go as soon as they are checked, and only their names and reports stay. */
#ifndef KN_CHECK_RUN_H
#define KN_CHECK_RUN_H

#include "check/settings.h"
#include "load/roster.h"

/* Which of `total` inputs, from *first up to *end, are this run's to report on. */
typedef void kn_share_chooser(const void *context, size_t total, size_t *first, size_t *end);

typedef struct kn_check_request {
    const char *const *paths; /* files and folders */
    size_t path_count;
    kn_load_options options;
    kn_rule_choice choice;
    size_t threads;
    bool lists_reads;
    kn_share_chooser *choose_share;
    const void *share_context;
} kn_check_request;

typedef struct kn_check_result {
    kn_diags diags;     /* of the rules that are on; sorted, and each cause once */
    size_t file_count;  /* in this share, not counting textures */
    bool found_nothing; /* in any share */
    bool excluded_any;
    kn_strings read; /* if asked for: every file and folder, in any order, and some twice */
    kn_arena arena;
} kn_check_result;

void kn_check_run(const kn_check_request *request, kn_check_result *result);
void kn_check_result_free(kn_check_result *result);

#endif
