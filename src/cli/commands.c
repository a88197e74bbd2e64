#include "cli/commands.h"

#include "cli/console.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

const kn_flag kn_commands_flags[] = {
    {.name = "commands",
     .value_name = "FILE",
     .help = "command the roles with lines of JSON; - is standard input",
     .parse = kn_flag_text,
     .offset = offsetof(kn_role_commands, path)},
    {.name = "record",
     .value_name = "FILE",
     .help = "write the commands with their times, for --commands",
     .parse = kn_flag_text,
     .offset = offsetof(kn_role_commands, record_path)},
    {0},
};

static bool is_standard_input(const kn_role_commands *commands)
{
    return commands->path && strcmp(commands->path, "-") == 0;
}

const char *kn_commands_name(const kn_role_commands *commands)
{
    return commands->path && !is_standard_input(commands) ? commands->path : "<stdin>";
}

static kn_exit open_source(kn_role_commands *commands, kn_plan *plan)
{
    bool standard = is_standard_input(commands);
    kn_file_kind kind = standard ? KN_SPECIAL_FILE : kn_file_identify(commands->path, NULL);
    commands->descriptor =
        standard ? STDIN_FILENO : open(commands->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    commands->reading = commands->descriptor >= 0;
    if (!commands->reading || kind == KN_FOLDER) {
        kn_error("cannot read the commands in '%s': %s", kn_commands_name(commands),
                 kn_file_problem(commands->reading ? EISDIR : errno));
        return KN_EXIT_FAULTY_INPUT;
    }
    if (kind == KN_REGULAR_FILE)
        kn_plan_note_reads(plan, &commands->path, 1);
    return KN_EXIT_DONE;
}

static kn_exit judge_recording(const kn_role_commands *commands, int error)
{
    if (error)
        kn_error("cannot write '%s': %s", commands->record_path, kn_file_problem(error));
    return error ? KN_EXIT_USAGE : KN_EXIT_DONE;
}

static bool is_redirected_from(const char *path)
{
    kn_file_id source;
    kn_file_id file;
    return kn_file_identify("/dev/stdin", &source) == KN_REGULAR_FILE &&
           kn_file_identify(path, &file) == KN_REGULAR_FILE && strcmp(source.text, file.text) == 0;
}

static kn_exit begin_recording(kn_role_commands *commands, const kn_plan *plan)
{
    if (kn_plan_reads(plan, commands->record_path) ||
        (is_standard_input(commands) && is_redirected_from(commands->record_path))) {
        kn_error("recording to '%s' would overwrite an input; choose another file",
                 commands->record_path);
        return KN_EXIT_USAGE;
    }
    bool standard = strcmp(commands->record_path, "-") == 0;
    kn_file_begin(&commands->record, standard ? "/dev/stdout" : commands->record_path);
    commands->recording = !commands->record.error;
    return commands->recording ? KN_EXIT_DONE
                               : judge_recording(commands, kn_file_finish(&commands->record));
}

kn_exit kn_commands_open(kn_role_commands *commands, kn_plan *plan)
{
    kn_exit status = commands->path ? open_source(commands, plan) : KN_EXIT_DONE;
    return !status && commands->record_path ? begin_recording(commands, plan) : status;
}

kn_exit kn_commands_read_all(kn_role_commands *commands, kn_feed *feed)
{
    kn_exit status = KN_EXIT_DONE;
    kn_diags diags = {0};
    for (bool more = commands->reading; more;) {
        more = kn_feed_read(feed, commands->descriptor, &diags);
        kn_print_faults(&diags, &status);
    }
    return status;
}

kn_exit kn_commands_refuse(const kn_role_commands *commands, const kn_command *command)
{
    return kn_usage_error(command, "%s needs one scene, with roles",
                          commands->path ? "--commands" : "--record");
}

bool kn_commands_load(kn_role_commands *commands, const kn_command *command, kn_plan *plan,
                      kn_selection *selection, kn_exit *status)
{
    if (!commands->path && !commands->record_path)
        return true;
    if (plan->jobs.count == 1)
        kn_chosen_open(&commands->chosen, plan, 0, selection);
    const kn_shows *shows = &commands->chosen.shows;
    kn_exit opening = shows->count == 1 && kn_scene_has_roles(shows->items[0].scene)
                          ? kn_commands_open(commands, plan)
                          : kn_commands_refuse(commands, command);
    *status = KN_MAX(*status, opening);
    if (opening)
        return false;

    commands->feed =
        kn_feed_create(commands->chosen.assets, shows->items[0].scene, kn_commands_name(commands));
    if (commands->recording)
        kn_feed_record(commands->feed, &commands->record);
    kn_exit reading = kn_commands_read_all(commands, commands->feed);
    *status = KN_MAX(*status, reading);
    selection->script = kn_feed_scene(commands->feed)->script;
    return true;
}

kn_exit kn_commands_close(kn_role_commands *commands)
{
    if (commands->feed)
        kn_feed_forget(commands->feed, SIZE_MAX);
    kn_feed_destroy(commands->feed);
    if (commands->chosen.job)
        kn_chosen_close(&commands->chosen);
    if (commands->reading && !is_standard_input(commands))
        close(commands->descriptor);
    return judge_recording(commands, commands->recording ? kn_file_finish(&commands->record) : 0);
}
