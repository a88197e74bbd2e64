/* kineo pack and kineo convert */
#include "base/limits.h"
#include "base/names.h"
#include "base/path.h"
#include "cli/console.h"
#include "cli/selection_flags.h"
#include "cli/writing.h"
#include "output/depfile.h"
#include "packing/packing.h"
#include "platform/file_writer.h"
#include "platform/process.h"

typedef struct {
    const kn_subcommand *subcommand;
    kn_loading loading;
    kn_pack_request request;
} packing;

static bool parse_format(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    const kn_target *found = *(const kn_target **)target = kn_target_named(text);
    for (const kn_target *row = kn_targets; row->name && !found; row++)
        kn_text_printf(problem, "%s%s", row == kn_targets ? "must be one of " : ", ", row->name);
    return found != NULL;
}

static bool changes_layout(const kn_pack_layout *layout)
{
    return layout->padding >= 0 || layout->extrude || layout->max_size || layout->power_of_two ||
           layout->no_trim || layout->no_merge || layout->no_rotate || layout->scale != 1;
}

static bool is_one_path(const char *a, const char *b)
{
    kn_arena scratch = {0};
    bool same = strcmp(kn_path_tidied(&scratch, a), kn_path_tidied(&scratch, b)) == 0;
    kn_arena_free(&scratch);
    return same;
}

static kn_exit settle_request(packing *run)
{
    const kn_subcommand *subcommand = run->subcommand;
    kn_pack_request *request = &run->request;
    if (!request->path || strcmp(request->path, "-") == 0 || !*kn_path_name(request->path))
        return kn_usage_error(subcommand, "%s needs a file to write: -o hero.plist",
                              subcommand->name);
    request->may_repaint = !request->target && kn_ends_with_any_case(request->path, ".png") &&
                           !changes_layout(&request->layout) && !request->layout.columns &&
                           !kn_selection_names_some(&request->selection);
    request->target = request->target ? request->target : kn_target_for_path(request->path);
    if (!request->target)
        return kn_usage_error(subcommand,
                              "'%s' ends in none of .plist, .json, .xml, .atlas, .tres and .png; "
                              "give --format, or the name of a sheet's texture with .png to "
                              "repaint that",
                              request->path);
    if (request->target->is_grid != kn_ends_with_any_case(request->path, ".png"))
        return kn_usage_error(subcommand, "-o must end in .png for a grid, and only for a grid");
    if (request->depfile && is_one_path(request->depfile, request->path))
        return kn_usage_error(
            subcommand, "'%s' would be written twice; give --depfile another file", request->path);
    if (request->layout.columns && !request->target->is_grid)
        return kn_usage_error(subcommand, "--columns goes with a grid: -o FILE.png");
    if (!(request->target->holds & KN_HOLDS_FRAMES) && changes_layout(&request->layout))
        return kn_usage_error(subcommand, "%s has no texture to lay out", request->target->name);

    request->keeps_layout =
        subcommand == &kn_convert_subcommand && !changes_layout(&request->layout);
    if (!request->layout.max_size)
        request->layout.max_size = kn_default_packing().layout.max_size;
    request->threads = kn_loading_request(&run->loading).threads;
    return KN_EXIT_DONE;
}

static void summarise(const char *path, const kn_pack_result *result)
{
    kn_text what = {0};
    if (result->frames)
        kn_text_printf(&what, "%zu frame%s", result->frames, kn_plural(result->frames));
    if (result->frames && result->replaced)
        kn_text_printf(&what, " (%zu replaced)", result->replaced);
    if (result->animations)
        kn_text_printf(&what, "%s%zu animation%s", result->frames ? " and " : "",
                       result->animations, kn_plural(result->animations));
    kn_text_printf(&what, " to %s", path);
    if (result->pages > 1)
        kn_text_printf(&what, ", on %zu pages", result->pages);
    else if (result->pages)
        kn_text_printf(&what, ", on %dx%d pixels", result->width, result->height);
    kn_summary("wrote %s", what.bytes);
    kn_text_free(&what);
}

static kn_exit pack(void *settings)
{
    packing *run = settings;
    const kn_pack_request *request = &run->request;
    const kn_job_plan *plan = &run->loading.plan;
    kn_exit status = settle_request(run);
    status = status ? status : kn_load_inputs(&run->loading);
    if (status)
        return status;

    kn_messages messages = {0};
    kn_pack_result result = {0};
    kn_defer_interrupts();
    bool written =
        (!request->depfile || kn_begin_depfile(request->depfile, request->path, plan, &messages)) &&
        kn_pack(plan, request, &result, &messages);
    if (written && request->depfile) {
        kn_write_depfile(request->depfile, request->path, plan, &messages);
        /* Make goes by the sheet's time, which must not be before that of a folder that was read.
         */
        kn_file_set_time(request->path, messages.worst == KN_REMARK);
    }
    kn_print_messages(run->subcommand, &messages, &status);
    if (written)
        summarise(request->path, &result);
    kn_resume_interrupts();
    return written ? status : KN_MAX(status, KN_EXIT_FAULTY_INPUT);
}

static kn_exit run_subcommand(const kn_subcommand *subcommand, char **words)
{
    packing run = {subcommand, .request = kn_default_packing()};
    run.request.layout.max_size = 0;
    return kn_run_with_inputs(subcommand, words, &run, &run.loading, pack);
}

static const kn_flag output_flags[] = {
    {.name = "output",
     .heading = "output",
     .letter = 'o',
     .value_name = "FILE",
     .help = "the sheet: .plist, .json, .xml, .atlas, .tres or .png",
     .parse = kn_flag_text,
     .offset = offsetof(kn_pack_request, path)},
    {.name = "format",
     .value_name = "NAME",
     .help = "such as phaser-atlas or aseprite; 'man kineo' lists them (default: by the suffix)",
     .parse = parse_format,
     .offset = offsetof(kn_pack_request, target)},
    {.name = "strict",
     .help = "write nothing if the format would lose anything",
     .parse = kn_flag_switch,
     .offset = offsetof(kn_pack_request, strict)},
    {0},
};

static const kn_flag layout_flags[] = {
    {.name = "padding",
     .heading = "layout",
     .value_name = "PIXELS",
     .help = "the gap between frames (default: 2, but 0 in a grid)",
     .parse = kn_flag_integer,
     .offset = offsetof(kn_pack_layout, padding),
     .most = 1024},
    {.name = "extrude",
     .value_name = "PIXELS",
     .help = "repeat each frame's edge this far",
     .parse = kn_flag_integer,
     .offset = offsetof(kn_pack_layout, extrude),
     .most = 1024},
    {.name = "max-size",
     .value_name = "PIXELS",
     .help = "a texture's longest side; what does not fit goes on further textures (default: 4096)",
     .parse = kn_flag_integer,
     .offset = offsetof(kn_pack_layout, max_size),
     .least = 1,
     .most = KN_MAX_PICTURE_SIDE},
    {.name = "power-of-two",
     .help = "make each side of a texture a power of two",
     .parse = kn_flag_switch,
     .offset = offsetof(kn_pack_layout, power_of_two)},
    {.name = "no-trim",
     .help = "keep the transparent margins",
     .parse = kn_flag_switch,
     .offset = offsetof(kn_pack_layout, no_trim)},
    {.name = "no-merge",
     .help = "give equal frames a place each",
     .parse = kn_flag_switch,
     .offset = offsetof(kn_pack_layout, no_merge)},
    {.name = "no-rotate",
     .help = "keep every frame upright",
     .parse = kn_flag_switch,
     .offset = offsetof(kn_pack_layout, no_rotate)},
    {.name = "columns",
     .value_name = "N",
     .help = "the cells in a row of a grid",
     .parse = kn_flag_integer,
     .offset = offsetof(kn_pack_layout, columns),
     .least = 1,
     .most = KN_MAX_PICTURE_SIDE},
    {0},
};

static const kn_flag naming_flags[] = {
    {.name = "name",
     .elsewhere = "title",
     .value_name = "NAME",
     .help = "rename the animation, where only one is written",
     .parse = kn_flag_text,
     .offset = offsetof(kn_pack_request, name)},
    {0},
};

static const kn_flag_group groups[] = {
    {output_flags, offsetof(packing, request)},
    {kn_compression_flags, offsetof(packing, request.compression)},
    {layout_flags, offsetof(packing, request.layout)},
    {kn_scale_flags, offsetof(packing, request.layout.scale)},
    {kn_filter_flags, offsetof(packing, request.layout.filter)},
    {kn_animation_flags, offsetof(packing, request.selection)},
    {kn_timing_flags, offsetof(packing, request.selection)},
    {naming_flags, offsetof(packing, request)},
    {kn_depfile_flags, offsetof(packing, request.depfile)},
    {kn_loading_flags, offsetof(packing, loading)},
    {0},
};

const kn_subcommand kn_pack_subcommand = {
    .name = "pack",
    .operands = "PATH... -o SHEET",
    .summary = "pack frames, or other sheets, into a new sheet",
    .description =
        "Puts the frames and animations of all inputs into one sheet, trimmed, merged\n"
        "and rotated where the format allows. A later frame or animation replaces an\n"
        "earlier one of its name. Where -o has the name of the sheet's own texture, the\n"
        "frames are painted into a copy of that, which suits Unity, Godot and Defold too.\n",
    .examples = "  kineo pack frames/ -o hero.plist\n"
                "  kineo pack game.plist repainted/ -o mod/game.plist\n"
                "  kineo pack hero.png.meta repainted/ -o mod/hero.png\n"
                "  kineo pack hero-hd.plist --scale 0.5 -o hero.plist\n",
    .groups = groups,
    .run = run_subcommand,
};

const kn_subcommand kn_convert_subcommand = {
    .name = "convert",
    .operands = "PATH... -o FILE",
    .summary = "write frames and animations in another format",
    .description = "Keeps the texture and its layout where the format can hold them and no flag\n"
                   "changes them, and otherwise packs again. It warns of whatever is lost.\n",
    .examples = "  kineo convert hero-animations.plist -o godot/hero.tres\n"
                "  kineo convert hero.plist --format phaser-atlas -o web/hero.json\n"
                "  kineo convert hero.plist -a walk --delay 0.08 \\\n"
                "      --format cocos2d-animations-2 -o walk.plist\n",
    .groups = groups,
    .run = run_subcommand,
};
