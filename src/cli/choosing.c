#include "cli/choosing.h"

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
    kn_text_printf(problem, "is no easing curve%s",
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
    kn_look *look = target;
    look->has_background = parse_hex_colour(text, look->background);
    if (!look->has_background)
        kn_text_add(problem, "must be #rrggbb, #rrggbbaa or a name such as white or transparent");
    return look->has_background;
}

const kn_flag kn_choosing_flags[] = {
    {.name = "animation",
     .letter = 'a',
     .value_name = "NAME",
     .help = "an animation's name or a glob; may be repeated (default: all)",
     .parse = kn_flag_list,
     .offset = offsetof(kn_selection, animations)},
    {.name = "from-frames",
     .value_name = "GLOB",
     .help = "make one animation of the frames that match; repeat it to add more",
     .parse = kn_flag_list,
     .offset = offsetof(kn_selection, frame_globs)},
    {.name = "delay",
     .value_name = "SECONDS",
     .help = "the time of one frame, or of one delay unit",
     .parse = kn_flag_number,
     .offset = offsetof(kn_selection, delay),
     .least = 0.000001,
     .most = 86400},
    {.name = "loops",
     .value_name = "N",
     .help = "passes to play; 0 is for ever",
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
     .help = "ticks a second (default: the scene's, or 60)",
     .parse = kn_flag_number,
     .offset = offsetof(kn_selection, fps),
     .least = 0.001,
     .most = 10000},
    {0},
};

const kn_flag kn_look_flags[] = {
    {.name = "scale",
     .value_name = "N",
     .help = "multiply the picture's size",
     .parse = kn_flag_number,
     .offset = offsetof(kn_selection, look.scale),
     .least = 0.001,
     .most = 1000},
    {.name = "filter",
     .value_name = "NAME",
     .help = "how pixels are resampled",
     .parse = kn_flag_choice,
     .offset = offsetof(kn_selection, look.filter),
     .least = KN_FILTER_NEAREST,
     .choices = (const char *const[]){"nearest", "linear", NULL}},
    {.name = "background",
     .value_name = "COLOR",
     .help = "#rrggbb, #rrggbbaa, or a name such as white",
     .parse = parse_background,
     .offset = offsetof(kn_selection, look)},
    {0},
};

void kn_chosen_open(kn_chosen *chosen, const kn_plan *plan, size_t job,
                    const kn_selection *selection)
{
    *chosen = (kn_chosen){.job = plan->jobs.items[job]};
    chosen->assets = kn_job_open(plan, chosen->job);
    kn_select(&chosen->arena, chosen->assets, selection, &chosen->shows);
}

void kn_chosen_close(kn_chosen *chosen)
{
    KN_VECTOR_FREE(&chosen->shows);
    kn_arena_free(&chosen->arena);
    kn_job_close(chosen->job, chosen->assets);
}

/* What one name on the command line has found so far. */
typedef struct {
    const char *pattern;
    bool names_frames;
    bool matched;
    const char *nearest;
} wish;

static void try_wish(kn_arena *arena, wish *wanted, const kn_assets *assets)
{
    kn_arena scratch = {0};
    kn_animations animations = {0};
    kn_frames frames = {0};
    if (wanted->names_frames)
        kn_frame_cache_match(&assets->frames, wanted->pattern, &frames);
    else
        kn_match_animations(&scratch, assets, wanted->pattern, &animations);
    wanted->matched = animations.count || frames.count ||
                      kn_frame_cache_find_loosely(&assets->frames, wanted->pattern);
    if (!wanted->matched && !wanted->nearest) {
        const char *nearest = wanted->names_frames
                                  ? kn_frame_cache_nearest(&assets->frames, wanted->pattern)
                                  : kn_assets_nearest_animation(assets, wanted->pattern);
        wanted->nearest = nearest ? kn_arena_string(arena, nearest) : NULL;
    }
    KN_VECTOR_FREE(&animations);
    KN_VECTOR_FREE(&frames);
    kn_arena_free(&scratch);
}

typedef struct {
    kn_arena arena;
    KN_VECTOR(wish) wishes;
    bool has_shows;
    bool has_animations;
} findings;

/* Stops at the first job that settles everything, which is usually the first. */
static void look_through_jobs(const kn_plan *plan, const kn_selection *selection, findings *found)
{
    bool settled = false;
    for (size_t job = 0; job < plan->jobs.count && !settled; job++) {
        kn_chosen chosen;
        kn_chosen_open(&chosen, plan, job, selection);
        found->has_shows = found->has_shows || chosen.shows.count;
        found->has_animations =
            found->has_animations || (chosen.shows.count && chosen.shows.items[0].animation);
        settled = found->has_animations;
        for (size_t i = 0; i < found->wishes.count; i++) {
            if (!found->wishes.items[i].matched)
                try_wish(&found->arena, &found->wishes.items[i], chosen.assets);
            settled = settled && found->wishes.items[i].matched;
        }
        kn_chosen_close(&chosen);
    }
}

static const char *flag_for_animations_only(const kn_selection *selection)
{
    if (selection->delay >= 0)
        return "--delay";
    if (selection->loops >= 0)
        return "--loops";
    if (selection->reverse || selection->pingpong)
        return selection->reverse ? "--reverse" : "--pingpong";
    return kn_ease_is_linear(&selection->ease) ? NULL : "--ease";
}

static kn_exit judge(const kn_command *command, const kn_selection *selection,
                     const findings *found, kn_exit loading)
{
    /* A faulty file may be why a name is unknown, and that has been said. */
    if (loading && !found->has_shows)
        return loading;
    for (size_t i = 0; i < found->wishes.count; i++) {
        const wish *wanted = &found->wishes.items[i];
        if (wanted->matched)
            continue;
        kn_error("no %s matches '%s'%s", wanted->names_frames ? "frame" : "animation",
                 wanted->pattern,
                 wanted->nearest ? kn_suggest(wanted->nearest).text : "; 'kineo info' lists them");
        return KN_EXIT_USAGE;
    }
    if (!found->has_shows) {
        kn_error("there is nothing to show: the input has no frames");
        return KN_EXIT_FAULTY_INPUT;
    }
    const char *flag = found->has_animations ? NULL : flag_for_animations_only(selection);
    if (flag)
        return kn_usage_error(command, "%s changes an animation, not a scene; choose one with -a",
                              flag);
    return KN_EXIT_DONE;
}

bool kn_check_selection(const kn_command *command, const kn_plan *plan,
                        const kn_selection *selection, kn_exit *status)
{
    findings found = {0};
    for (size_t i = 0; i < selection->animations.count; i++)
        KN_PUSH(&found.wishes, (wish){.pattern = selection->animations.items[i]});
    for (size_t i = 0; i < selection->frame_globs.count; i++)
        KN_PUSH(&found.wishes,
                (wish){.pattern = selection->frame_globs.items[i], .names_frames = true});
    look_through_jobs(plan, selection, &found);
    kn_exit verdict = judge(command, selection, &found, *status);
    KN_VECTOR_FREE(&found.wishes);
    kn_arena_free(&found.arena);
    *status = KN_MAX(*status, verdict);
    return !verdict;
}
