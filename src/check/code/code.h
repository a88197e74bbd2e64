/* Holds a game's source against its sheets: unknown-frame-in-code and unused-frame. */
#ifndef KN_CHECK_CODE_CODE_H
#define KN_CHECK_CODE_CODE_H

#include "project/job_plan.h"

/* `paths` are folders or files of source. The plan notes them as read. */
void kn_check_code(kn_job_plan *plan, const kn_strings *paths, kn_rule_choice choice,
                   kn_diags *diags);

#endif
