/* SARIF 2.1.0, which code scanning services and editors read. */
#include "check/report.h"

#include "base/number.h"
#include "check/choice.h"
#include "check/explain.h"

#include <string.h>

static bool is_unreserved(char character)
{
    return kn_is_digit(character) || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z') ||
           strchr("-._~/", character);
}

static void add_uri(kn_text *out, const char *path)
{
    kn_text_add(out, *path == '/' ? "\"file://" : "\"");
    for (; *path; path++) {
        if (is_unreserved(*path))
            kn_text_add_char(out, *path);
        else
            kn_text_printf(out, "%%%02X", (unsigned char)*path);
    }
    kn_text_add_char(out, '"');
}

/* In a message, braces mark a placeholder and [text](target) a link. */
static void add_message(kn_text *out, const char *key, const char *message)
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
    kn_text_printf(out, "\"%s\":{\"text\":", key);
    kn_text_add_json(out, kn_text_string(&plain));
    kn_text_add_char(out, '}');
    kn_text_free(&plain);
}

static void add_rule(kn_text *out, kn_rule rule)
{
    kn_explanation explanation = kn_explain(rule);
    kn_severity severity = kn_rule_severity(rule);
    kn_text_printf(out, "{\"id\":\"%s\",", kn_rule_name(rule));
    add_message(out, "shortDescription", explanation.summary);
    kn_text_add_char(out, ',');
    add_message(out, "fullDescription", explanation.why);
    kn_text_add_char(out, ',');
    add_message(out, "help", explanation.fix);
    kn_text_printf(out, ",\"defaultConfiguration\":{\"enabled\":%s,\"level\":\"%s\"}}",
                   severity == KN_NOTE ? "false" : "true", kn_severity_name(severity));
}

/* Every rule, so that a service can close the alerts of one that no longer fires. */
static void add_rules(kn_text *out, unsigned *indices)
{
    unsigned count = 0;
    for (kn_rule rule = 0; rule < KN_RULE_COUNT; rule++) {
        if (!kn_has_rule(kn_all_rules(), rule))
            continue;
        kn_text_add(out, count ? ",\n" : "\n");
        add_rule(out, rule);
        indices[rule] = count++;
    }
}

static void add_result(kn_text *out, const kn_diag *diag, unsigned rule_index)
{
    kn_text_printf(out, "{\"ruleId\":\"%s\",\"ruleIndex\":%u,\"level\":\"%s\",",
                   kn_rule_name(diag->rule), rule_index, kn_severity_name(diag->severity));
    add_message(out, "message", diag->message);
    kn_text_add(out, ",\"locations\":[{\"physicalLocation\":{\"artifactLocation\":{\"uri\":");
    add_uri(out, diag->file);
    kn_text_add_char(out, '}');
    if (diag->position.line) {
        kn_text_printf(out, ",\"region\":{\"startLine\":%u,\"startColumn\":%u}",
                       diag->position.line, diag->position.column);
    }
    kn_text_add(out, "}}]}");
}

void kn_report_as_sarif(const kn_diags *diags, kn_text *out)
{
    unsigned indices[KN_RULE_COUNT] = {0};
    kn_text_add(out, "{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\","
                     "\"version\":\"2.1.0\",\"runs\":[{\"tool\":{\"driver\":{\"name\":\"kineo\","
                     "\"version\":\"" KN_VERSION "\",\"rules\":[");
    add_rules(out, indices);
    kn_text_add(out, "]}},\n\"columnKind\":\"unicodeCodePoints\",\"results\":[");
    for (size_t i = 0; i < diags->list.count; i++) {
        kn_text_add(out, i ? ",\n" : "\n");
        add_result(out, &diags->list.items[i], indices[diags->list.items[i].rule]);
    }
    kn_text_add(out, "]}]}\n");
}
