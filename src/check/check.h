/* One run of `check`: the planner over every input, with the rules applied to each file and job as
 * it passes. Only their names and reports stay. */
#ifndef KN_CHECK_CHECK_H
#define KN_CHECK_CHECK_H

#include "project/job_plan.h"

typedef struct kn_check_result {
    kn_job_plan plan;
    kn_diags diags;    /* of the rules that are on; sorted, and each cause once */
    kn_diags grids;    /* what `auto` chose, which is no report */
    size_t file_count; /* in this share, not counting textures */
} kn_check_result;

/* `choice` is the command line's, and applies after the settings. `code` lists the game's source.
 */
void kn_check(kn_plan_request request, kn_rule_choice choice, const kn_strings *code,
              kn_check_result *result);
void kn_check_result_free(kn_check_result *result);

/* The steps that follow the planner's pass: related_sheets.c and filter.c. */

/* What a named input's job loads by itself. */
typedef struct kn_named_job {
    const char **listed_sheets; /* in order */
    size_t listed_count;
    bool keeps_sheets_apart; /* see kn_format */
} kn_named_job;

/* The rules that compare inputs which no file joins. `jobs` goes by input, and has gaps. */
void kn_check_variant_inputs(const kn_job_plan *plan, kn_diags *diags);
void kn_check_named_sheets(const kn_job_plan *plan, kn_named_job *const *jobs, kn_diags *diags);

/* The rules that are reported for a file in this run; none if it is excluded or another shard's. */
kn_rule_set kn_rules_for(const kn_job_plan *plan, kn_rule_choice choice, const char *path,
                         const kn_file_id *id);

/* Leaves the reports that are on, with each cause once. */
void kn_filter_reports(const kn_job_plan *plan, kn_rule_choice choice, kn_diags *diags);

#endif
