#include "cli/loading.h"

#include "base/limits.h"
#include "base/number.h"
#include "cli/console.h"
#include "document/encoding.h"
#include "platform/threads.h"

#include <math.h>
#include <string.h>

enum { MOST_THREADS = 1024 };

static bool parse_grid(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    if (kn_parse_cell_size(text, target))
        return true;
    kn_text_printf(problem, "must be a cell's size such as 32x32, at most %d a side, or auto",
                   KN_MAX_PICTURE_SIDE);
    return false;
}

static bool parse_cells(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    if (kn_parse_cell_count(text, target))
        return true;
    kn_text_printf(problem, "must be columns and rows such as 8x1, at most %d each",
                   KN_MAX_PICTURE_SIDE);
    return false;
}

static bool parse_gap(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    if (kn_parse_gap(text, target))
        return true;
    kn_text_printf(problem, "must be a whole number from 0 to %d, or two as in 2,0",
                   KN_MAX_PICTURE_SIDE);
    return false;
}

static bool parse_range(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    if (kn_parse_range(text, target))
        return true;
    kn_text_add(problem, "must be the first and the last frame, counted from 0, as in 6-11");
    return false;
}

static bool parse_encoding(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    if (kn_is_encoding(text))
        return kn_flag_text(flag, text, target, problem);
    kn_text_add(problem, "is not an encoding; 'iconv -l' lists them");
    return false;
}

static bool parse_key(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    if (kn_parse_texture_key(text, target))
        return true;
    kn_text_printf(problem, "must be %d hexadecimal digits", KN_TEXTURE_KEY_DIGITS);
    return false;
}

const kn_flag kn_loading_flags[] = {
    {.name = "search",
     .heading = "loading",
     .value_name = "DIR",
     .help = "also look here for textures and sheets; may be repeated",
     .parse = kn_flag_list,
     .offset = offsetof(kn_loading, search)},
    {.name = "texture",
     .value_name = "FILE",
     .help = "use this texture, not the one that the sheet names",
     .parse = kn_flag_text,
     .offset = offsetof(kn_loading, options.texture)},
    {.name = "texture-key",
     .value_name = "HEX",
     .help = "the owner's key to an encrypted texture",
     .parse = parse_key,
     .offset = offsetof(kn_loading, options.texture_key)},
    {.name = "encoding",
     .value_name = "NAME",
     .help = "the encoding of text that is not UTF-8 and declares none",
     .parse = parse_encoding,
     .offset = offsetof(kn_loading, options.encoding)},
    {.name = "art",
     .heading = "art that is not packed into a sheet",
     .help = "beside sheets, take loose frames, Aseprite files and GIFs too; play, list and "
             "gallery always do",
     .parse = kn_flag_switch,
     .offset = offsetof(kn_loading, takes_art)},
    {.name = "layer",
     .value_name = "GLOB",
     .help = "draw only these layers of an Aseprite file; may be repeated",
     .parse = kn_flag_list,
     .offset = offsetof(kn_loading, options.layers)},
    {.name = "ignore-layer",
     .value_name = "GLOB",
     .help = "leave these layers out; may be repeated",
     .parse = kn_flag_list,
     .offset = offsetof(kn_loading, options.ignored_layers)},
    {.name = "grid",
     .value_name = "WxH",
     .help = "cut a plain picture into cells of this size; auto finds it",
     .parse = parse_grid,
     .offset = offsetof(kn_loading, options.grid)},
    {.name = "cells",
     .elsewhere = "columns",
     .value_name = "CxR",
     .help = "cut it into this many columns and rows",
     .parse = parse_cells,
     .offset = offsetof(kn_loading, options.grid)},
    {.name = "margin",
     .value_name = "X[,Y]",
     .help = "the grid's gap before the first cell",
     .parse = parse_gap,
     .offset = offsetof(kn_loading, options.grid.margin)},
    {.name = "spacing",
     .elsewhere = "padding",
     .value_name = "X[,Y]",
     .help = "the grid's gap between cells",
     .parse = parse_gap,
     .offset = offsetof(kn_loading, options.grid.spacing)},
    {.name = "rows",
     .help = "make an animation of each row of the grid",
     .parse = kn_flag_switch,
     .offset = offsetof(kn_loading, options.grid.by_rows)},
    {.name = "range",
     .value_name = "A-B",
     .help = "keep only these frames, counted from 0",
     .parse = parse_range,
     .offset = offsetof(kn_loading, options.range)},
    {.name = "jobs",
     .elsewhere = "threads",
     .heading = "general",
     .letter = 'j',
     .value_name = "N",
     .help = "threads (default: all cores); it never changes the output",
     .parse = kn_flag_integer,
     .offset = offsetof(kn_loading, threads),
     .least = 1,
     .most = MOST_THREADS},
    {0},
};

static kn_exit check_usage(const kn_subcommand *subcommand, const kn_loading *loading)
{
    const kn_grid *grid = &loading->options.grid;
    if (!loading->paths.count)
        return kn_usage_error(subcommand, "%s needs a file or a folder", subcommand->name);
    if (grid->columns && (grid->width || grid->is_guessed))
        return kn_usage_error(subcommand, "give either --grid or --cells, not both");
    if (!grid->width && !grid->columns && kn_grid_has_gaps(grid))
        return kn_usage_error(subcommand, "--margin and --spacing go with --grid WxH or --cells");
    for (size_t i = 0; i < loading->search.count; i++) {
        if (kn_file_status_of(loading->search.items[i]).kind != KN_FOLDER)
            kn_warning("--search '%s' is not a folder", loading->search.items[i]);
    }
    return KN_EXIT_DONE;
}

kn_exit kn_run_with_inputs(const kn_subcommand *subcommand, char **words, void *settings,
                           kn_loading *loading, kn_exit (*run)(void *settings))
{
    kn_exit status = KN_EXIT_DONE;
    if (kn_parse_command_line(subcommand, words, settings, &loading->paths, &status)) {
        status = check_usage(subcommand, loading);
        status = status ? status : run(settings);
    }
    kn_job_plan_free(&loading->plan);
    KN_VECTOR_FREE(&loading->paths);
    kn_free_settings(subcommand, settings);
    return status;
}

kn_plan_request kn_loading_request(kn_loading *loading)
{
    loading->options.search = loading->search.items;
    loading->options.search_count = loading->search.count;
    return (kn_plan_request){
        .inputs = {loading->paths.items, .path_count = loading->paths.count,
                   .takes_art = loading->takes_art},
        .options = &loading->options,
        .threads = loading->threads ? (size_t)loading->threads : kn_core_count(),
    };
}

void kn_print_skipped(const kn_job_plan *plan)
{
    kn_text line = {0};
    kn_describe_skipped(&plan->skipped, &line);
    fflush(stdout);
    if (line.length && !kn_is_quiet())
        fprintf(stderr, "%s\n", line.bytes);
    kn_text_free(&line);
}

kn_exit kn_report_nothing_found(const kn_loading *loading, const kn_job_plan *plan)
{
    kn_text skipped = {0};
    kn_describe_skipped(&plan->skipped, &skipped);
    kn_error("found no sprite sheet, animation file or scene in '%s'%s%s%s%s",
             loading->paths.items[0], loading->paths.count > 1 ? " or the other paths" : "",
             skipped.length ? "; " : "", kn_text_string(&skipped),
             plan->inputs.excluded_any ? "; see 'exclude' in " KN_SETTINGS_FILE : "");
    kn_text_free(&skipped);
    return KN_EXIT_FAULTY_INPUT;
}

kn_exit kn_load_inputs(kn_loading *loading)
{
    kn_plan_request request = kn_loading_request(loading);
    kn_diags diags = {0};
    kn_exit status = KN_EXIT_DONE;
    kn_job_plan_make(&loading->plan, &request, &diags);
    if (loading->faults)
        kn_diags_append(loading->faults, &diags);
    kn_print_faults(&diags, &status);
    if (!status && !loading->plan.jobs.count)
        return kn_report_nothing_found(loading, &loading->plan);
    kn_print_skipped(&loading->plan);
    return status;
}

void kn_print_changed_inputs(const kn_loading *loading, kn_exit *status)
{
    kn_diags diags = {0};
    kn_job_plan_report_changes(&loading->plan, &diags);
    kn_print_faults(&diags, status);
}
