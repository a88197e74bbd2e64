#include "cli/inputs.h"

#include "base/limits.h"
#include "base/number.h"
#include "base/threads.h"
#include "cli/console.h"

#include <math.h>
#include <string.h>

enum { KEY_DIGITS = 32, MOST_THREADS = 1024 };

static bool is_side(double pixels)
{
    return pixels >= 1 && pixels <= KN_MAX_PICTURE_SIDE && pixels == floor(pixels);
}

static bool parse_grid(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    double width = 0;
    double height = 0;
    const char *cross = kn_scan_number(text, &width);
    if (!cross || (*cross != 'x' && *cross != 'X') || !kn_parse_number(cross + 1, &height) ||
        !is_side(width) || !is_side(height)) {
        kn_text_printf(problem, "must be a cell's size such as 32x32, at most %d a side",
                       KN_MAX_PICTURE_SIDE);
        return false;
    }
    kn_grid *grid = target;
    grid->width = (int)width;
    grid->height = (int)height;
    return true;
}

static bool parse_key(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    if (strlen(text) != KEY_DIGITS || strspn(text, "0123456789abcdefABCDEF") != KEY_DIGITS) {
        kn_text_printf(problem, "must be %d hexadecimal digits", KEY_DIGITS);
        return false;
    }
    kn_texture_key *key = target;
    *key = (kn_texture_key){.given = true};
    for (size_t i = 0; i < KEY_DIGITS; i++)
        key->words[i / 8] = key->words[i / 8] << 4 | (uint32_t)kn_hex_digit(text[i]);
    return true;
}

const kn_flag kn_input_flags[] = {
    {.name = "search",
     .value_name = "DIR",
     .help = "also look here for textures and sheets; may be repeated",
     .parse = kn_flag_list,
     .offset = offsetof(kn_inputs, search)},
    {.name = "texture",
     .value_name = "FILE",
     .help = "use this texture, not the one that the sheet names",
     .parse = kn_flag_text,
     .offset = offsetof(kn_inputs, options.texture)},
    {.name = "texture-key",
     .value_name = "HEX",
     .help = "the owner's key to an encrypted texture",
     .parse = parse_key,
     .offset = offsetof(kn_inputs, options.texture_key)},
    {.name = "grid",
     .value_name = "WxH",
     .help = "cut a plain picture into cells of this size",
     .parse = parse_grid,
     .offset = offsetof(kn_inputs, options.grid)},
    {.name = "margin",
     .value_name = "PIXELS",
     .help = "the grid's gap before the first cell",
     .parse = kn_flag_integer,
     .offset = offsetof(kn_inputs, options.grid.margin),
     .most = KN_MAX_PICTURE_SIDE},
    {.name = "spacing",
     .value_name = "PIXELS",
     .help = "the grid's gap between cells",
     .parse = kn_flag_integer,
     .offset = offsetof(kn_inputs, options.grid.spacing),
     .most = KN_MAX_PICTURE_SIDE},
    {0},
};

const kn_flag kn_thread_flags[] = {
    {.name = "jobs",
     .letter = 'j',
     .value_name = "N",
     .help = "threads (default: all cores); it never changes the output",
     .parse = kn_flag_integer,
     .offset = offsetof(kn_inputs, threads),
     .least = 1,
     .most = MOST_THREADS},
    {0},
};

static kn_exit check_usage(const kn_command *command, const kn_inputs *inputs)
{
    const kn_grid *grid = &inputs->options.grid;
    if (!inputs->paths.count)
        return kn_usage_error(command, "%s needs a file or a folder", command->name);
    if (!grid->width && (grid->margin || grid->spacing))
        return kn_usage_error(command, "--margin and --spacing go with --grid WxH");
    for (size_t i = 0; i < inputs->search.count; i++) {
        if (kn_file_identify(inputs->search.items[i], NULL) != KN_FOLDER)
            kn_warning("--search '%s' is not a folder", inputs->search.items[i]);
    }
    return KN_EXIT_DONE;
}

kn_exit kn_run_with_inputs(const kn_command *command, char **words, void *settings,
                           kn_inputs *inputs, kn_exit (*run)(void *settings))
{
    kn_exit status = KN_EXIT_DONE;
    if (kn_parse_command_line(command, words, settings, &inputs->paths, &status)) {
        status = check_usage(command, inputs);
        status = status ? status : run(settings);
    }
    kn_plan_free(&inputs->plan);
    KN_VECTOR_FREE(&inputs->paths);
    kn_free_settings(command, settings);
    return status;
}

size_t kn_inputs_threads(const kn_inputs *inputs)
{
    return inputs->threads ? (size_t)inputs->threads : kn_core_count();
}

kn_plan_request kn_inputs_request(kn_inputs *inputs)
{
    inputs->options.search = inputs->search.items;
    inputs->options.search_count = inputs->search.count;
    return (kn_plan_request){
        .paths = inputs->paths.items,
        .path_count = inputs->paths.count,
        .options = &inputs->options,
        .threads = kn_inputs_threads(inputs),
    };
}

kn_exit kn_inputs_load(kn_inputs *inputs)
{
    kn_plan_request request = kn_inputs_request(inputs);
    kn_diags diags = {0};
    kn_exit status = KN_EXIT_DONE;
    kn_plan_make(&inputs->plan, &request, &diags);
    kn_print_faults(&diags, &status);
    if (status || inputs->plan.jobs.count)
        return status;
    kn_error("found no sprite sheet, animation file or scene in '%s'%s", inputs->paths.items[0],
             inputs->paths.count > 1 ? " or the other folders" : "");
    return KN_EXIT_FAULTY_INPUT;
}
