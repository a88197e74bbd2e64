/* Diagnostics as text for people and as JSON for scripts. Whatever came from a file is escaped. */
#ifndef KN_CHECK_REPORT_H
#define KN_CHECK_REPORT_H

#include "base/diags.h"
#include "base/text.h"

/* `file:line:column: severity: message [rule]`, with the source line below. */
void kn_report_as_text(const kn_diag *diag, kn_severity severity, bool colour, kn_text *out);

/* One object of the list `diagnostics`. */
void kn_report_as_json(const kn_diag *diag, kn_text *out);

#endif
