#include "cli/role_input.h"

#include "cli/console.h"

#include <errno.h>
#include <string.h>

const kn_flag kn_role_input_flags[] = {
    {.name = "commands",
     .heading = "roles, the characters of a scene that obey commands (see 'man kineo-scene')",
     .value_name = "FILE",
     .help = "give them these commands, a line of JSON each; - is standard input",
     .parse = kn_flag_text,
     .offset = offsetof(kn_role_input, path)},
    {.name = "record",
     .value_name = "FILE",
     .help = "write the commands with their times, for --commands",
     .parse = kn_flag_text,
     .offset = offsetof(kn_role_input, record_path)},
    {0},
};

static bool is_standard_input(const kn_role_input *commands)
{
    return commands->path && strcmp(commands->path, "-") == 0;
}

const char *kn_role_input_name(const kn_role_input *commands)
{
    return commands->path && !is_standard_input(commands) ? commands->path : "<stdin>";
}

static kn_exit open_source(kn_role_input *commands, kn_job_plan *plan)
{
    bool standard = is_standard_input(commands);
    int error = kn_stream_open(&commands->source, standard ? NULL : commands->path);
    commands->reading = !error;
    if (error) {
        kn_error("cannot read the commands in '%s': %s", kn_role_input_name(commands),
                 kn_error_text(error));
        return KN_EXIT_FAULTY_INPUT;
    }
    if (!standard && commands->source.status.kind == KN_REGULAR_FILE)
        kn_job_plan_note_reads(plan, &commands->path, 1);
    return KN_EXIT_DONE;
}

/* Standard input may be redirected from it. */
static bool is_source(const kn_role_input *commands, const char *path)
{
    const kn_file_status *source = &commands->source.status;
    return source->kind == KN_REGULAR_FILE &&
           strcmp(source->id.text, kn_file_status_of(path).id.text) == 0;
}

static kn_exit begin_recording(kn_role_input *commands, const kn_job_plan *plan)
{
    if (kn_job_plan_reads(plan, commands->record_path) ||
        is_source(commands, commands->record_path))
        return kn_refuse_overwrite(commands->record_path, "--record");
    bool standard = strcmp(commands->record_path, "-") == 0;
    kn_file_begin(&commands->record, standard ? "/dev/stdout" : commands->record_path);
    commands->recording = !commands->record.error;
    return commands->recording
               ? KN_EXIT_DONE
               : kn_judge_write(commands->record_path, kn_file_finish(&commands->record));
}

kn_exit kn_role_input_open(kn_role_input *commands, kn_job_plan *plan)
{
    kn_exit status = commands->path ? open_source(commands, plan) : KN_EXIT_DONE;
    return !status && commands->record_path ? begin_recording(commands, plan) : status;
}

kn_exit kn_role_input_read_all(kn_role_input *commands, kn_feed *feed)
{
    kn_exit status = KN_EXIT_DONE;
    kn_diags diags = {0};
    for (bool more = commands->reading; more;) {
        more = kn_feed_read(feed, &commands->source, &diags);
        kn_print_faults(&diags, &status);
    }
    return status;
}

kn_exit kn_role_input_refuse(const kn_role_input *commands, const kn_subcommand *subcommand)
{
    return kn_usage_error(subcommand, "%s needs one scene, with roles; see 'man kineo-scene'",
                          commands->path ? "--commands" : "--record");
}

bool kn_role_input_load(kn_role_input *commands, const kn_subcommand *subcommand, kn_job_plan *plan,
                        kn_selection *selection, kn_exit *status)
{
    if (!commands->path && !commands->record_path)
        return true;
    if (plan->jobs.count == 1)
        kn_chosen_job_open(&commands->chosen, kn_job_open(plan, plan->jobs.items[0]), selection);
    const kn_clips *clips = &commands->chosen.clips;
    kn_exit opening = clips->count == 1 && kn_scene_has_roles(clips->items[0].scene)
                          ? kn_role_input_open(commands, plan)
                          : kn_role_input_refuse(commands, subcommand);
    *status = KN_MAX(*status, opening);
    if (opening)
        return false;

    commands->feed = kn_feed_create(commands->chosen.assets, clips->items[0].scene,
                                    kn_role_input_name(commands));
    if (commands->recording)
        kn_feed_record(commands->feed, &commands->record);
    kn_exit reading = kn_role_input_read_all(commands, commands->feed);
    *status = KN_MAX(*status, reading);
    selection->script = kn_feed_scene(commands->feed)->script;
    return true;
}

void kn_role_input_drop_recording(kn_role_input *commands)
{
    if (commands->feed)
        kn_feed_record(commands->feed, NULL);
    if (commands->recording)
        kn_file_abandon(&commands->record);
    commands->recording = false;
}

kn_exit kn_role_input_close(kn_role_input *commands)
{
    if (commands->feed)
        kn_feed_forget(commands->feed, SIZE_MAX);
    kn_feed_destroy(commands->feed);
    kn_chosen_job_close(&commands->chosen);
    if (commands->reading)
        kn_stream_close(&commands->source);
    return kn_judge_write(commands->record_path,
                          commands->recording ? kn_file_finish(&commands->record) : 0);
}
