#include "player/span.h"

#include "base/limits.h"
#include "timeline/length.h"

static kn_length own_length(const kn_clip *clip, bool through_last_tick, kn_diags *diags,
                            size_t *ticks)
{
    const kn_animation *animation = clip->animation;
    if (animation) {
        bool for_ever = animation->loops == KN_LOOP_FOR_EVER;
        double seconds = (animation->lead_in + kn_animation_pass_seconds(animation) *
                                                   (for_ever ? 1 : (double)animation->loops)) /
                         clip->playback.speed;
        *ticks = KN_MAX(kn_ticks_in(seconds, clip->playback.fps), 1);
        if (*ticks > KN_MAX_PICTURES)
            return KN_LENGTH_OVER_CAP;
        if (!through_last_tick || for_ever)
            return KN_LENGTH_FOUND;
    }
    return kn_scene_length(clip->scene, KN_MAX_PICTURES, diags, ticks);
}

bool kn_span_ticks(const kn_span *span, const kn_clip *clip, bool through_last_tick,
                   kn_message_kind kind, kn_messages *messages, size_t *ticks)
{
    if (kn_span_is_given(span)) {
        *ticks = span->ticks >= 0 ? (size_t)span->ticks
                                  : kn_ticks_in(span->duration, clip->scene->stage.fps);
        return true;
    }
    const char *file = clip->scene->place.source->path;
    kn_length length = own_length(clip, through_last_tick, &messages->diags, ticks);
    if (length == KN_LENGTH_ENDLESS)
        kn_say(messages, kind,
               "'%s' never ends; give --ticks N or --duration SECONDS, or its stage a 'duration'",
               file);
    else if (length == KN_LENGTH_OVER_CAP)
        kn_say(messages, kind,
               "%s%s%s'%s' lasts longer than the limit of %d ticks; give --ticks N or --duration "
               "SECONDS",
               clip->name ? "'" : "", clip->name ? clip->name : "", clip->name ? "' in " : "", file,
               KN_MAX_PICTURES);
    return length == KN_LENGTH_FOUND;
}
