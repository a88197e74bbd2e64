/* kineo unpack */
#include "base/path.h"
#include "cli/console.h"
#include "cli/output/unpack_layout.h"
#include "cli/output/writing.h"
#include "render/copy.h"

#include <string.h>

extern const kn_command kn_unpack_command;

typedef struct {
    kn_inputs inputs;
    const char *out;
    bool trimmed;
    const kn_file_name *folders;
} unpacking;

typedef struct {
    const unpacking *run;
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
    sheet->job = run->inputs.plan.sheets.items[index];
    sheet->assets = kn_job_open(&run->inputs.plan, sheet->job);
    const char *folder = kn_path_join(&sheet->arena, run->out, run->folders[index].path);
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

static kn_exit unpack(void *settings)
{
    unpacking *run = settings;
    if (!run->out || strcmp(run->out, "-") == 0)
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
    kn_picture_source source = {plan->sheets.count, run, open_sheet, next_frame, close_sheet};
    kn_exit writing = kn_write_pictures(&source, &run->inputs, run->out);
    kn_arena_free(&arena);
    return KN_MAX(status, writing);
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
     .offset = offsetof(unpacking, out)},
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
            {NULL, kn_thread_flags, offsetof(unpacking, inputs)},
            {"loading", kn_input_flags, offsetof(unpacking, inputs)},
            {0},
        },
    .run = run_command,
};
