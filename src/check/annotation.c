/* GitHub's workflow commands: ::error file=NAME,line=1,col=1,title=TITLE::MESSAGE */
#include "check/report.h"

#include <string.h>

/* Besides these, the runner undoes only the escapes of line ends, so other controls are spelt out
 * as they are for a terminal. */
static void add_escaped(kn_text *out, const char *string, const char *special)
{
    kn_text part = {0};
    while (*string) {
        size_t length = strcspn(string, special);
        kn_text_truncate(&part, 0);
        kn_text_append(&part, string, length);
        kn_text_add_printable(out, kn_text_string(&part));
        string += length;
        if (*string)
            kn_text_printf(out, "%%%02X", (unsigned)*string++);
    }
    kn_text_free(&part);
}

void kn_report_as_annotation(const kn_diag *diag, kn_text *out)
{
    kn_text_printf(
        out, "::%s file=", diag->severity == KN_NOTE ? "notice" : kn_severity_name(diag->severity));
    add_escaped(out, diag->file, "%\r\n:,");
    if (diag->position.line)
        kn_text_printf(out, ",line=%u,col=%u", diag->position.line, diag->position.column);
    kn_text_printf(out, ",title=%s::", kn_rule_name(diag->rule));
    add_escaped(out, diag->message, "%\r\n");
    /* Only ten of a severity become annotations, and the log shows nothing but the message. */
    kn_text_add(out, " (");
    add_escaped(out, diag->file, "%\r\n");
    if (diag->position.line)
        kn_text_printf(out, ":%u", diag->position.line);
    kn_text_add_char(out, ')');
    kn_text_add_char(out, '\n');
}
