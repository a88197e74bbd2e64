/* kineo unpack */
#include "base/path.h"
#include "cli/console.h"
#include "cli/output/preflight.h"
#include "cli/output/unpack_layout.h"
#include "export/batch.h"
#include "render/copy.h"

extern const kn_command kn_unpack_command;

typedef struct {
    kn_inputs inputs;
    kn_output output;
    bool trimmed;
    const kn_file_name *folders;
    kn_share share;  /* of the sheets */
    size_t pictures; /* in the share */
} unpacking;

typedef struct {
    const unpacking *run;
    size_t index;
    const kn_job *job;
    kn_assets *assets;
    kn_arena arena;
    const char *folder; /* ends in a slash */
    kn_sheet_layout layout;
    size_t next;
} sheet_state;

static void *open_sheet(const void *context, size_t index, size_t *texture_count)
{
    const unpacking *run = context;
    sheet_state *sheet = kn_alloc(1, sizeof *sheet);
    sheet->run = run;
    sheet->index = index;
    sheet->job = run->inputs.plan.sheets.items[index];
    sheet->assets = kn_job_open(&run->inputs.plan, sheet->job);
    const char *folder = kn_path_join(&sheet->arena, run->output.out, run->folders[index].path);
    sheet->folder = kn_path_join(&sheet->arena, folder, "");
    sheet->layout = kn_lay_out_sheet(&sheet->arena, sheet->assets, kn_assets_file(sheet->assets));
    *texture_count = sheet->assets->textures.count;
    return sheet;
}

static bool next_frame(void *state, kn_text *path, kn_draw_list *list, kn_diags *diags)
{
    sheet_state *sheet = state;
    const kn_sheet_layout *layout = &sheet->layout;
    while (sheet->next < layout->count && !kn_frame_has_pixels(layout->frames[sheet->next]))
        sheet->next++;
    if (sheet->next == layout->count)
        return false;

    const kn_frame *frame = layout->frames[sheet->next];
    const kn_file_name *file = &layout->files[sheet->next++];
    kn_text_add(path, sheet->folder);
    kn_text_add(path, file->path);
    if (file->changed) {
        kn_diags_add(diags, frame->place, KN_RULE_OUTPUT_RENAMED,
                     "frame '%s' is written as '%s', since its own name is unsafe or taken",
                     frame->name, file->path);
    }
    if (list)
        kn_draw_unpacked(frame, sheet->run->trimmed, list);
    return true;
}

static void close_sheet(void *state)
{
    sheet_state *sheet = state;
    kn_job_close(sheet->job, sheet->assets);
    kn_arena_free(&sheet->arena);
    free(sheet);
}

static kn_exit count_frames(void *state, void *context)
{
    const sheet_state *sheet = state;
    unpacking *run = context;
    if (kn_share_holds(run->share, sheet->index))
        run->pictures += sheet->layout.count;
    return KN_EXIT_DONE;
}

static kn_exit write_frames(unpacking *run, kn_exit status)
{
    size_t count = run->inputs.plan.sheets.count;
    run->share = kn_shard_share(run->output.sharing.shard, count);
    kn_picture_source source = {0, count, run, open_sheet, next_frame, close_sheet};
    kn_preflight preflight = {&source,      &run->inputs,
                              &run->output, count_frames,
                              run,          .advice = "unpack those sheets into different folders"};
    if (kn_run_preflight(&preflight))
        return KN_EXIT_USAGE;

    kn_writing writing;
    kn_writing_begin(&writing, &run->output, &run->inputs, run->pictures);
    source.first_job = run->share.first;
    source.end_job = run->share.end;
    kn_write_batch(&writing.export, &source);
    return kn_writing_end(&writing, status);
}

static kn_exit unpack(void *settings)
{
    unpacking *run = settings;
    if (!run->output.out || kn_output_is_stream(&run->output))
        return kn_usage_error(&kn_unpack_command, "unpack needs a folder to write to: -o DIR");
    kn_exit status = kn_inputs_load(&run->inputs);
    const kn_plan *plan = &run->inputs.plan;
    if (!plan->sheets.count && !status) {
        kn_error("there is no sprite sheet to unpack in '%s'", run->inputs.paths.items[0]);
        return KN_EXIT_FAULTY_INPUT;
    }

    kn_arena arena = {0};
    run->folders = kn_sheet_folders(&arena, plan);
    for (size_t i = 0; i < plan->sheets.count; i++) {
        if (run->folders[i].changed) {
            kn_warning("'%s' is unpacked into '%s', since its own name is unsafe or taken",
                       plan->sheets.items[i]->request.path, run->folders[i].path);
        }
    }
    status = write_frames(run, status);
    kn_arena_free(&arena);
    return status;
}

static kn_exit run_command(const kn_command *command, char **words)
{
    unpacking run = {0};
    return kn_run_with_inputs(command, words, &run, &run.inputs, unpack);
}

static const kn_flag flags[] = {
    {.name = "output",
     .letter = 'o',
     .value_name = "DIR",
     .help = "the folder to write to",
     .parse = kn_flag_text,
     .offset = offsetof(unpacking, output.out)},
    {.name = "trimmed",
     .help = "leave the transparent margins off",
     .parse = kn_flag_switch,
     .offset = offsetof(unpacking, trimmed)},
    {0},
};

const kn_command kn_unpack_command = {
    .name = "unpack",
    .operands = "PATH... -o DIR",
    .summary = "write every frame of a sheet as its own PNG",
    .description = "Writes each frame upright, at its untrimmed size, under its own name. With\n"
                   "several sheets, each gets a folder.\n",
    .examples = "  kineo unpack hero.plist -o frames\n"
                "  kineo unpack assets/ -o frames\n"
                "  kineo unpack tiles.png --grid 32x32 -o tiles\n",
    .groups =
        (const kn_flag_group[]){
            {"output", flags, 0},
            {NULL, kn_compression_flags, offsetof(unpacking, output)},
            {"batch work", kn_thread_flags, offsetof(unpacking, inputs)},
            {NULL, kn_sharing_flags, offsetof(unpacking, output.sharing)},
            {"loading", kn_input_flags, offsetof(unpacking, inputs)},
            {0},
        },
    .run = run_command,
};
