#include "check/report.h"

#include "base/utf8.h"

enum { MOST_OF_A_KIND = 5 };

static const char bold[] = "\033[1m";
static const char faint[] = "\033[2m";
static const char plain[] = "\033[0m";

static const char *const severity_colours[] = {
    [KN_NOTE] = "\033[1;36m",
    [KN_WARNING] = "\033[1;33m",
    [KN_ERROR] = "\033[1;31m",
};

static void add_style(kn_text *out, bool colour, const char *style)
{
    if (colour)
        kn_text_add(out, style);
}

/* Where there are no lines, the keys say where. */
static void add_key_path(const kn_diag *diag, kn_text *out)
{
    kn_text_add(out, "    at ");
    for (size_t i = 0; i < diag->path_length; i++) {
        kn_text_add(out, i ? " > " : "");
        if (diag->path[i].key)
            kn_text_add_printable(out, diag->path[i].key);
        else
            kn_text_printf(out, "item %u", diag->path[i].index + 1);
    }
    kn_text_add_char(out, '\n');
}

static size_t columns_before_caret(const kn_diag *diag)
{
    kn_text raw = {0};
    kn_text shown = {0};
    kn_text_append(&raw, diag->excerpt, diag->excerpt_offset);
    kn_text_add_printable(&shown, raw.bytes);
    size_t columns = kn_utf8_columns(shown.bytes, shown.length);
    kn_text_free(&raw);
    kn_text_free(&shown);
    return columns;
}

static void add_excerpt(const kn_diag *diag, const char *caret_style, bool colour, kn_text *out)
{
    add_style(out, colour, faint);
    size_t start = out->length;
    kn_text_printf(out, "%5u | ", diag->position.line);
    int gutter = (int)(out->length - start);
    add_style(out, colour, plain);
    kn_text_add_printable(out, diag->excerpt);
    kn_text_add_char(out, '\n');

    add_style(out, colour, faint);
    kn_text_printf(out, "%*s%*s", gutter, "| ", (int)columns_before_caret(diag), "");
    add_style(out, colour, plain);
    add_style(out, colour, caret_style);
    kn_text_add_char(out, '^');
    add_style(out, colour, plain);
    kn_text_add_char(out, '\n');
}

void kn_report_as_text(const kn_diag *diag, kn_severity severity, bool colour, kn_text *out)
{
    add_style(out, colour, bold);
    kn_text_add_printable(out, diag->file);
    if (diag->position.line)
        kn_text_printf(out, ":%u:%u", diag->position.line, diag->position.column);
    kn_text_add(out, ": ");
    add_style(out, colour, severity_colours[severity]);
    kn_text_printf(out, "%s: ", kn_severity_name(severity));
    add_style(out, colour, plain);
    kn_text_add_printable(out, diag->message);
    add_style(out, colour, faint);
    kn_text_printf(out, " [%s]", kn_rule_name(diag->rule));
    add_style(out, colour, plain);
    kn_text_add_char(out, '\n');

    if (diag->excerpt && *diag->excerpt)
        add_excerpt(diag, severity_colours[severity], colour, out);
    else if (diag->path_length)
        add_key_path(diag, out);
}

bool kn_fold(kn_folding *folding, const kn_diag *diag, kn_text *out)
{
    if (folding->file && (!diag || strcmp(folding->file, diag->file) != 0)) {
        for (kn_rule rule = 0; rule < KN_RULE_COUNT; rule++) {
            if (folding->counts[rule] <= MOST_OF_A_KIND)
                continue;
            kn_text_add_printable(out, folding->file);
            kn_text_printf(out, ": and %zu more [%s]\n", folding->counts[rule] - MOST_OF_A_KIND,
                           kn_rule_name(rule));
        }
        *folding = (kn_folding){0};
    }
    if (!diag)
        return false;
    folding->file = diag->file;
    return ++folding->counts[diag->rule] <= MOST_OF_A_KIND;
}

void kn_add_key_path(kn_json *report, const kn_diag *diag)
{
    kn_json *path = kn_json_add_list(report, "path");
    for (size_t i = 0; i < diag->path_length; i++) {
        if (diag->path[i].key)
            kn_json_add_string(path, NULL, diag->path[i].key);
        else
            kn_json_add_number(path, NULL, diag->path[i].index);
    }
}

kn_json *kn_report_as_json(const kn_diag *diag)
{
    kn_json *report = kn_json_create();
    kn_json_add_string(report, "rule", kn_rule_name(diag->rule));
    kn_json_add_string(report, "severity", kn_severity_name(diag->severity));
    kn_json_add_string(report, "file", diag->file);
    if (diag->position.line) {
        kn_json_add_number(report, "line", diag->position.line);
        kn_json_add_number(report, "column", diag->position.column);
    } else {
        kn_json_add_string(report, "line", NULL);
        kn_json_add_string(report, "column", NULL);
    }
    kn_add_key_path(report, diag);
    kn_json_add_string(report, "message", diag->message);
    return report;
}
