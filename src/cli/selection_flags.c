#include "cli/selection_flags.h"

#include "base/names.h"
#include "base/number.h"
#include "cli/console.h"

#include <string.h>

static bool find_ease(const char *name, kn_ease *ease, kn_text *problem)
{
    if (kn_ease_find(name, ease))
        return true;
    kn_nearest nearest = {.wanted = name};
    for (size_t i = 0; kn_ease_name(i); i++)
        kn_nearest_offer(&nearest, kn_ease_name(i));
    kn_text_printf(problem, "is not an easing curve%s",
                   nearest.best ? kn_suggest(nearest.best).text : "; 'kineo ease' lists them");
    return false;
}

static bool set_ease_values(const char *list, kn_ease *ease, kn_text *problem)
{
    double values[KN_MAX_EASE_VALUES] = {0};
    size_t count = 0;
    do
        list = kn_scan_number(kn_skip_blanks(list + 1), &values[count++]);
    while (list && *list == ',' && count < KN_MAX_EASE_VALUES);
    const char *fault = list && !*list ? kn_ease_set(ease, values, count)
                                       : "must have numbers after the colon, as in backOut:2.5";
    if (fault)
        kn_text_add(problem, fault);
    return !fault;
}

bool kn_flag_ease(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    (void)flag;
    size_t length = strcspn(text, ":");
    kn_text name = {0};
    kn_text_append(&name, text, length);
    bool parsed = find_ease(name.bytes, target, problem) &&
                  (!text[length] || set_ease_values(text + length, target, problem));
    kn_text_free(&name);
    return parsed;
}

static bool parse_hex_colour(const char *text, uint8_t colour[4])
{
    const char *digits = text + (*text == '#');
    size_t length = strlen(digits);
    size_t width = length > 4 ? 2 : 1;
    if ((length != 3 * width && length != 4 * width) ||
        strspn(digits, "0123456789abcdefABCDEF") != length)
        return false;
    colour[3] = UINT8_MAX;
    for (size_t i = 0; i < length / width; i++, digits += width)
        colour[i] = (uint8_t)(kn_hex_digit(digits[0]) * 16 + kn_hex_digit(digits[width - 1]));
    return true;
}

static bool parse_background(const kn_flag *flag, const char *text, void *target, kn_text *problem)
{
    static const char *const named[][2] = {
        {"transparent", "0000"}, {"black", "000"},   {"white", "fff"},
        {"gray", "808080"},      {"grey", "808080"}, {"red", "f00"},
        {"green", "008000"},     {"blue", "00f"},    {"magenta", "f0f"},
    };
    (void)flag;
    for (size_t i = 0; i < KN_COUNT(named); i++)
        text = strcmp(text, named[i][0]) == 0 ? named[i][1] : text;
    kn_appearance *appearance = target;
    appearance->has_background = parse_hex_colour(text, appearance->background);
    if (!appearance->has_background)
        kn_text_add(problem, "must be #rrggbb, #rrggbbaa or a name such as white or transparent");
    return appearance->has_background;
}

const kn_flag kn_animation_flags[] = {
    {.name = "animation",
     .heading = "animations",
     .letter = 'a',
     .value_name = "NAME",
     .help = "an animation's name or a glob; may be repeated (default: all)",
     .parse = kn_flag_list,
     .offset = offsetof(kn_selection, animations)},
    {0},
};

const kn_flag kn_timing_flags[] = {
    {.name = "from-frames",
     .value_name = "GLOB",
     .help = "make one animation of the frames that match; repeat it to add more",
     .parse = kn_flag_list,
     .offset = offsetof(kn_selection, frame_globs)},
    {.name = "delay",
     .value_name = "SECONDS",
     .help = "the time of one frame; where a cocos2d or Godot file holds a frame for a multiple of "
             "that, the multiple stays",
     .parse = kn_flag_number,
     .offset = offsetof(kn_selection, delay),
     .least = 0.000001,
     .most = 86400},
    {.name = "loops",
     .value_name = "N",
     .help = "how many times to play; 0 is for ever",
     .parse = kn_flag_whole,
     .offset = offsetof(kn_selection, loops),
     .most = 1e9},
    {.name = "speed",
     .value_name = "RATE",
     .help = "2 is twice as fast",
     .parse = kn_flag_number,
     .offset = offsetof(kn_selection, speed),
     .least = 0.001,
     .most = 1000},
    {.name = "reverse",
     .help = "play the frames backwards",
     .parse = kn_flag_switch,
     .offset = offsetof(kn_selection, reverse)},
    {.name = "pingpong",
     .help = "play them there and back",
     .parse = kn_flag_switch,
     .offset = offsetof(kn_selection, pingpong)},
    {.name = "ease",
     .value_name = "NAME",
     .help = "ease the whole animation, as in sineInOut or backOut:2.5",
     .parse = kn_flag_ease,
     .offset = offsetof(kn_selection, ease)},
    {.name = "fps",
     .value_name = "N",
     .help = "ticks, or steps of the clock, a second (default: the scene's, or 60)",
     .parse = kn_flag_number,
     .offset = offsetof(kn_selection, fps),
     .least = 0.001,
     .most = 10000},
    {0},
};

const kn_flag kn_scale_flags[] = {
    {.name = "scale",
     .heading = "picture",
     .value_name = "N",
     .help = "multiply the size of each picture",
     .parse = kn_flag_number,
     .least = 0.001,
     .most = 1000},
    {0},
};

const kn_flag kn_filter_flags[] = {
    {.name = "filter",
     .value_name = "NAME",
     .help = "how pixels are resampled",
     .parse = kn_flag_choice,
     .least = KN_FILTER_NEAREST,
     .choices = (const char *const[]){"nearest", "linear", NULL}},
    {0},
};

const kn_flag kn_background_flags[] = {
    {.name = "background",
     .value_name = "COLOUR",
     .help = "#rrggbb, #rrggbbaa, or a name such as white",
     .parse = parse_background},
    {0},
};

const kn_flag kn_span_flags[] = {
    {.name = "ticks",
     .value_name = "N",
     .help = "stop after this many ticks",
     .parse = kn_flag_whole,
     .offset = offsetof(kn_span, ticks),
     .most = 1e15},
    {.name = "duration",
     .value_name = "SECONDS",
     .help = "stop after this much time",
     .parse = kn_flag_number,
     .offset = offsetof(kn_span, duration),
     .most = 1e9},
    {0},
};

kn_exit kn_check_span_flags(const kn_subcommand *subcommand, const kn_span *span,
                            const kn_selection *selection)
{
    if (span->ticks >= 0 && span->duration >= 0)
        return kn_usage_error(subcommand, "give either --ticks or --duration, not both");
    if (selection->loops == 0 && !kn_span_is_given(span))
        return kn_usage_error(subcommand,
                              "--loops 0 never ends; give --ticks N or --duration SECONDS");
    return KN_EXIT_DONE;
}

bool kn_accept_selection(const kn_subcommand *subcommand, const kn_job_plan *plan,
                         kn_selection *selection, kn_exit *status)
{
    kn_messages messages = {0};
    bool accepted = kn_check_selection(plan, selection, *status != KN_EXIT_DONE, &messages);
    kn_print_messages(subcommand, &messages, status);
    return accepted;
}
