/* kineo info */
#include "base/path.h"
#include "cli/console.h"
#include "cli/info_format.h"
#include "cli/loading.h"
#include "output/unpack_layout.h"

typedef struct {
    kn_loading loading;
    bool json;
    kn_map folders_by_sheet_id;
} listing;

/* A frame that another sheet of the job hides is left out, as the engine would never show it. */
static bool is_hidden(const kn_assets *assets, const kn_frame *frame)
{
    const kn_format *format = kn_assets_file(assets)->format;
    const kn_frame *winner = kn_frame_cache_find(&assets->frames, frame->name);
    return winner->place.source != frame->place.source && !(format && format->sheets_are_apart) &&
           kn_assets_file(assets)->content != KN_SHEET;
}

static void list_frames(const listing *run, kn_arena *arena, const kn_assets *assets,
                        kn_listed_frames *frames)
{
    for (size_t i = 0; i < assets->files.count; i++) {
        const kn_file *sheet = assets->files.items[i]->file;
        if (assets->files.items[i]->first_part != sheet || sheet->content != KN_SHEET)
            continue;
        const char *folder = kn_map_get(&run->folders_by_sheet_id, sheet->status.id.text);
        kn_sheet_layout layout = kn_lay_out_sheet(arena, assets, sheet);
        for (size_t j = 0; j < layout.count; j++) {
            const char *file = kn_path_join(arena, folder ? folder : "", layout.files[j].path);
            if (!is_hidden(assets, layout.frames[j]))
                KN_PUSH(frames, (kn_listed_frame){layout.frames[j], file});
        }
    }
}

static void list_job(const listing *run, const kn_job *job, kn_text *out)
{
    kn_assets *assets = kn_job_open(&run->loading.plan, job);
    kn_arena arena = {0};
    kn_listed_frames frames = {0};
    list_frames(run, &arena, assets, &frames);
    (run->json ? kn_info_as_json : kn_info_as_text)(assets, &frames, out);
    KN_VECTOR_FREE(&frames);
    kn_arena_free(&arena);
    kn_assets_release(assets);
}

static kn_exit info(void *settings)
{
    listing *run = settings;
    kn_exit status = kn_load_inputs(&run->loading);
    const kn_job_plan *plan = &run->loading.plan;
    kn_arena arena = {0};
    const kn_file_name *folders = kn_sheet_folders(&arena, plan);
    for (size_t i = 0; i < plan->sheets.count; i++)
        kn_map_put(&run->folders_by_sheet_id, plan->sheets.items[i]->id.text, folders[i].path);

    kn_text out = {0};
    for (size_t i = 0; i < plan->jobs.count; i++) {
        kn_text_add(&out, i && !run->json ? "\n" : "");
        list_job(run, plan->jobs.items[i], &out);
        if (!kn_print(&out))
            break;
    }
    kn_print_changed_inputs(&run->loading, &status);
    kn_text_free(&out);
    kn_map_free(&run->folders_by_sheet_id);
    kn_arena_free(&arena);
    return status;
}

static kn_exit run_subcommand(const kn_subcommand *subcommand, char **words)
{
    listing run = {0};
    return kn_run_with_inputs(subcommand, words, &run, &run.loading, info);
}

const kn_subcommand kn_info_subcommand = {
    .name = "info",
    .operands = "PATH...",
    .summary = "describe the frames, animations and textures of files",
    .description = "Lists what each sheet, animation file or scene holds, with all that it\n"
                   "refers to. With --json, each is one line.\n",
    .examples = "  kineo info hero.plist\n"
                "  kineo info assets/ --json | jq -r '.animations[].name'\n",
    .groups =
        (const kn_flag_group[]){
            {kn_json_flags, offsetof(listing, json)},
            {kn_loading_flags, offsetof(listing, loading)},
            {0},
        },
    .run = run_subcommand,
};
