#include "cli/span.h"

#include "cli/console.h"
#include "timeline/length.h"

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

kn_exit kn_check_span(const kn_command *command, const kn_span *span, const kn_selection *selection)
{
    if (span->ticks >= 0 && span->duration >= 0)
        return kn_usage_error(command, "give either --ticks or --duration, not both");
    if (selection->loops == 0 && !kn_span_is_given(span))
        return kn_usage_error(command,
                              "--loops 0 never ends; give --ticks N or --duration SECONDS");
    return KN_EXIT_DONE;
}

static kn_length animation_length(const kn_show *show, bool through_last_tick, size_t cap,
                                  kn_diags *diags, size_t *ticks)
{
    kn_animation finite = *show->animation;
    finite.loops = finite.loops == KN_LOOP_FOR_EVER ? 1 : finite.loops;
    double seconds =
        kn_animation_pass_seconds(&finite) * (double)finite.loops / show->playback.speed;
    *ticks = KN_MAX(kn_ticks_in(seconds, show->playback.fps), 1);
    if (*ticks > cap)
        return KN_LENGTH_OVER_CAP;
    if (!through_last_tick || show->animation->loops == KN_LOOP_FOR_EVER)
        return KN_LENGTH_FOUND;
    return kn_scene_length(show->scene, cap, diags, ticks);
}

static kn_length own_length(const kn_show *show, bool through_last_tick, size_t cap, size_t *ticks,
                            kn_exit *status)
{
    kn_diags diags = {0};
    kn_length length = show->animation
                           ? animation_length(show, through_last_tick, cap, &diags, ticks)
                           : kn_scene_length(show->scene, cap, &diags, ticks);
    kn_print_faults(&diags, status);
    return length;
}

kn_exit kn_span_ticks(const kn_span *span, const kn_show *show, bool through_last_tick, size_t cap,
                      size_t *ticks)
{
    if (kn_span_is_given(span)) {
        *ticks = span->ticks >= 0 ? (size_t)span->ticks
                                  : kn_ticks_in(span->duration, show->scene->stage.fps);
        return KN_EXIT_DONE;
    }
    kn_exit status = KN_EXIT_DONE;
    const char *file = (show->animation ? show->animation->place : show->scene->place).source->path;
    switch (own_length(show, through_last_tick, cap, ticks, &status)) {
    case KN_LENGTH_ENDLESS:
        kn_error("'%s' never ends; give --ticks N or --duration SECONDS, or its stage a 'duration'",
                 file);
        return KN_EXIT_USAGE;
    case KN_LENGTH_OVER_CAP:
        kn_error(
            "%s%s%s'%s' lasts longer than the limit of %zu ticks; give --ticks N or --duration "
            "SECONDS",
            show->name ? "'" : "", show->name ? show->name : "", show->name ? "' in " : "", file,
            cap);
        return KN_EXIT_USAGE;
    default:
        return status;
    }
}
