/* SARIF 2.1.0, which code scanning services and editors read. */
#include "check/report.h"

#include "base/number.h"
#include "base/path.h"
#include "base/rule_set.h"
#include "check/explain.h"

#include <string.h>

static bool is_unreserved(char character)
{
    return kn_is_digit(character) || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z') ||
           strchr("-._~/", character);
}

static void add_uri(kn_json *location, const char *path)
{
    kn_text uri = {0};
    size_t root = kn_root_length(path);
    bool has_drive = root && *path != '/';
    if (root)
        kn_text_add(&uri, has_drive ? "file:///" : root == 1 ? "file://" : "file:");
    if (has_drive) {
        kn_text_append(&uri, path, root);
        path += root;
    }
    for (; *path; path++) {
        if (is_unreserved(*path))
            kn_text_add_char(&uri, *path);
        else
            kn_text_printf(&uri, "%%%02X", (unsigned char)*path);
    }
    kn_json_add_string(location, "uri", kn_arena_string(kn_json_arena(location), uri.bytes));
    kn_text_free(&uri);
}

/* In a message, braces mark a placeholder and [text](target) a link. */
static void add_message(kn_json *parent, const char *key, const char *message)
{
    kn_text plain = {0};
    bool seems_linked = strstr(message, "](") != NULL;
    for (; *message; message++) {
        if (*message == '{' || *message == '}')
            kn_text_add_char(&plain, *message);
        else if (seems_linked && (*message == '[' || *message == ']'))
            kn_text_add_char(&plain, '\\');
        kn_text_add_char(&plain, *message);
    }
    kn_json_add_string(kn_json_add_object(parent, key), "text",
                       kn_arena_string(kn_json_arena(parent), kn_text_string(&plain)));
    kn_text_free(&plain);
}

static void add_rule(kn_json *rules, kn_rule rule)
{
    kn_explanation explanation = kn_explain(rule);
    kn_severity severity = kn_rule_severity(rule);
    kn_json *entry = kn_json_add_object(rules, NULL);
    kn_json_add_string(entry, "id", kn_rule_name(rule));
    add_message(entry, "shortDescription", explanation.summary);
    add_message(entry, "fullDescription", explanation.why);
    add_message(entry, "help", explanation.fix);
    kn_json *configuration = kn_json_add_object(entry, "defaultConfiguration");
    kn_json_add_bool(configuration, "enabled", severity != KN_NOTE);
    kn_json_add_string(configuration, "level", kn_severity_name(severity));
}

/* It lists every rule, so that a service can close the alerts of one that no longer fires. Those of
 * `check` come first among the rules, so a rule's number is its index here. */
static void add_driver(kn_json *driver)
{
    kn_json_add_string(driver, "name", "kineo");
    kn_json_add_string(driver, "version", KN_VERSION);
    kn_json *rules = kn_json_add_list(driver, "rules");
    for (kn_rule rule = 0; kn_has_rule(kn_all_rules(), rule); rule++)
        add_rule(rules, rule);
}

static kn_json *result_of(const kn_diag *diag)
{
    kn_json *result = kn_json_create();
    kn_json_add_string(result, "ruleId", kn_rule_name(diag->rule));
    kn_json_add_number(result, "ruleIndex", diag->rule);
    kn_json_add_string(result, "level", kn_severity_name(diag->severity));
    add_message(result, "message", diag->message);
    kn_json *location = kn_json_add_object(
        kn_json_add_object(kn_json_add_list(result, "locations"), NULL), "physicalLocation");
    add_uri(kn_json_add_object(location, "artifactLocation"), diag->file);
    /* GitHub needs a region, so a report about a whole file stands at its start. */
    kn_json *region = kn_json_add_object(location, "region");
    kn_json_add_number(region, "startLine", KN_MAX(diag->position.line, 1));
    kn_json_add_number(region, "startColumn", KN_MAX(diag->position.column, 1));
    return result;
}

void kn_report_as_sarif(const kn_diags *diags, kn_text *out)
{
    kn_json *log = kn_json_create();
    kn_json_add_string(log, "$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    kn_json_add_string(log, "version", "2.1.0");
    kn_json *run = kn_json_add_object(kn_json_add_list(log, "runs"), NULL);
    add_driver(kn_json_add_object(kn_json_add_object(run, "tool"), "driver"));
    kn_json_add_string(run, "columnKind", "unicodeCodePoints");
    kn_json *results = kn_json_add_list(run, "results");
    for (size_t i = 0; i < diags->list.count; i++)
        kn_json_add_record(results, NULL, result_of(&diags->list.items[i]));
    kn_json_print(log, out);
    kn_text_add_char(out, '\n');
}
