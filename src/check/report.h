/* Diagnostics as text for people, and in three forms for programs. Whatever came from a file is
 * escaped. */
#ifndef KN_CHECK_REPORT_H
#define KN_CHECK_REPORT_H

#include "base/diags.h"
#include "document/json_writer.h"

/* `file:line:column: severity: message [rule]`, with the source line below. */
void kn_report_as_text(const kn_diag *diag, kn_severity severity, bool colour, kn_text *out);

/* Folds floods in text: of one rule in one file, only the first few reports are shown. Give it the
 * reports in sorted order, and then NULL. Zeroed, it is ready. */
typedef struct kn_folding {
    const char *file;
    size_t counts[KN_RULE_COUNT];
} kn_folding;

/* False if the report is folded away. Appends the closing lines of the file before. */
bool kn_fold(kn_folding *folding, const kn_diag *diag, kn_text *out);

/* One object of the list `diagnostics`. */
kn_json *kn_report_as_json(const kn_diag *diag);

/* Its member `path`. */
void kn_add_key_path(kn_json *report, const kn_diag *diag);

/* A workflow command of GitHub Actions, which shows as an annotation on the file's line. */
void kn_report_as_annotation(const kn_diag *diag, kn_text *out);

/* A whole log in SARIF 2.1.0. */
void kn_report_as_sarif(const kn_diags *diags, kn_text *out);

#endif
