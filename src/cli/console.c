#include "cli/console.h"

#include "check/report.h"
#include "platform/file.h"

#include <string.h>

static bool is_quiet;

void kn_set_quiet(bool quiet)
{
    is_quiet = quiet;
}

bool kn_is_quiet(void)
{
    return is_quiet;
}

bool kn_wants_colour(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return kn_is_terminal(stream) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

KN_PRINTF(3, 0)
static void say(const char *label, const char *colour, const char *format, va_list arguments)
{
    kn_text message = {0};
    kn_text line = {0};
    kn_text_vprintf(&message, format, arguments);
    if (label && kn_wants_colour(stderr))
        kn_text_printf(&line, "kineo: \033[%sm%s:\033[0m ", colour, label);
    else if (label)
        kn_text_printf(&line, "kineo: %s: ", label);
    kn_text_add_printable(&line, kn_text_string(&message));
    fflush(stdout);
    fprintf(stderr, "%s\n", line.bytes);
    kn_text_free(&message);
    kn_text_free(&line);
}

void kn_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("error", "1;31", format, arguments);
    va_end(arguments);
}

void kn_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!is_quiet)
        say("warning", "1;33", format, arguments);
    va_end(arguments);
}

void kn_summary(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!is_quiet && kn_is_terminal(stderr))
        say(NULL, NULL, format, arguments);
    va_end(arguments);
}

kn_exit kn_usage_error(const kn_subcommand *subcommand, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("error", "1;31", format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try 'kineo %s%s--help'.\n", subcommand ? subcommand->name : "",
            subcommand ? " " : "");
    return KN_EXIT_USAGE;
}

kn_exit kn_judge_write(const char *path, int error)
{
    if (error)
        kn_error("cannot write '%s': %s", path, kn_error_text(error));
    return error ? KN_EXIT_USAGE : KN_EXIT_DONE;
}

kn_exit kn_refuse_overwrite(const char *path, const char *flag)
{
    kn_error("writing '%s' would overwrite an input; give %s another file", path, flag);
    return KN_EXIT_USAGE;
}

void kn_print_faults(kn_diags *diags, kn_exit *status)
{
    bool colour = diags->list.count && kn_wants_colour(stderr);
    kn_text text = {0};
    kn_folding folding = {0};
    fflush(stdout);
    for (size_t i = 0; i < diags->list.count; i++) {
        const kn_diag *diag = &diags->list.items[i];
        /* Only `check` prints notes about files, but those about the run are for everyone. */
        bool is_note = diag->severity == KN_NOTE;
        if (!diag->drops_data && (is_quiet || (is_note && diag->rule < KN_RULE_OUTPUT_RENAMED)))
            continue;
        kn_severity severity = is_note ? KN_NOTE : KN_WARNING;
        if (kn_fold(&folding, diag, &text))
            kn_report_as_text(diag, diag->drops_data ? KN_ERROR : severity, colour, &text);
    }
    kn_fold(&folding, NULL, &text);
    fputs(kn_text_string(&text), stderr);
    if (kn_diags_drop_data(diags))
        *status = KN_MAX(*status, KN_EXIT_FAULTY_INPUT);
    kn_text_free(&text);
    kn_diags_free(diags);
}

void kn_print_messages(const kn_subcommand *subcommand, kn_messages *messages, kn_exit *status)
{
    kn_print_faults(&messages->diags, status);
    for (size_t i = 0; i < messages->list.count; i++) {
        const kn_message *message = &messages->list.items[i];
        if (message->kind == KN_MISUSE)
            kn_usage_error(subcommand, "%s", message->text);
        else
            (message->kind == KN_REMARK ? kn_warning : kn_error)("%s", message->text);
    }
    if (messages->worst != KN_REMARK)
        *status = kn_is_refused(messages) ? KN_EXIT_USAGE : KN_MAX(*status, KN_EXIT_FAULTY_INPUT);
    kn_messages_free(messages);
}

bool kn_print(kn_text *text)
{
    fwrite(kn_text_string(text), 1, text->length, stdout);
    kn_text_truncate(text, 0);
    return !ferror(stdout);
}
