/* kineo unpack */
#include "cli/console.h"
#include "cli/writing.h"

#include <string.h>

typedef struct {
    kn_loading loading;
    kn_output_request output;
} unpacking;

static kn_exit unpack(void *settings)
{
    unpacking *run = settings;
    if (!run->output.out || strcmp(run->output.out, "-") == 0)
        return kn_usage_error(&kn_unpack_subcommand, "unpack needs a folder to write to: -o DIR");
    kn_exit status = kn_load_inputs(&run->loading);
    if (!run->loading.plan.sheets.count && !status) {
        kn_error("there is no sprite sheet to unpack in '%s'", run->loading.paths.items[0]);
        return KN_EXIT_FAULTY_INPUT;
    }
    kn_plan_and_write(&kn_unpack_subcommand, &run->output, &run->loading.plan, &status);
    return status;
}

static kn_exit run_subcommand(const kn_subcommand *subcommand, char **words)
{
    unpacking run = {.output.kind = KN_OUTPUT_FRAMES};
    return kn_run_with_inputs(subcommand, words, &run, &run.loading, unpack);
}

static const kn_flag flags[] = {
    {.name = "output",
     .heading = "output",
     .letter = 'o',
     .value_name = "DIR",
     .help = "the folder to write to",
     .parse = kn_flag_text,
     .offset = offsetof(unpacking, output.out)},
    {.name = "trimmed",
     .help = "leave the transparent margins off",
     .parse = kn_flag_switch,
     .offset = offsetof(unpacking, output.trimmed)},
    {0},
};

const kn_subcommand kn_unpack_subcommand = {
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
            {flags, 0},
            {kn_compression_flags, offsetof(unpacking, output.compression)},
            {kn_depfile_flags, offsetof(unpacking, output.depfile)},
            {kn_shard_flags, offsetof(unpacking, output.shard)},
            {kn_loading_flags, offsetof(unpacking, loading)},
            {0},
        },
    .run = run_subcommand,
};
