/* The sprite tracks of Cocos Creator 1 and 2 clips. */
#include "formats/clip_keys.h"
#include "formats/creator_project.h"
#include "formats/table.h"

#include <math.h>

static const double rounding_noise = 1e-6;

static void read_track(kn_creator_clip *track, const kn_value *keys, const char *name)
{
    kn_reader *reader = track->reader;
    KN_EACH (key, keys) {
        double start = 0;
        if (!kn_expect(reader, key, KN_DICT) || !kn_require_time(reader, key, "frame", &start))
            continue;
        double end = kn_number_or(kn_get(kn_next(key), "frame"), track->duration);
        /* The first key shows before its time too, and the clip ends whatever keys are left. */
        start = key == kn_first(keys) ? 0 : start;
        if (track->duration > 0 && start > track->duration + rounding_noise)
            continue;
        end = track->duration > 0 ? fmin(end, track->duration) : end;
        kn_creator_add_step(track, kn_get(key, "value"), key, fmax(end - start, 0));
    }
    kn_creator_end_track(track, name, keys);
}

/* The keys of a node's sprite track, if it has any. */
static const kn_value *sprite_keys(const kn_value *node)
{
    const kn_value *keys = kn_get(kn_get(kn_get(node, "comps"), "cc.Sprite"), "spriteFrame");
    return kn_is(keys, KN_ARRAY) && kn_first(keys) ? keys : NULL;
}

static size_t count_tracks(const kn_value *root)
{
    const kn_value *curves = kn_get(root, "curveData");
    size_t count = sprite_keys(curves) != NULL;
    KN_EACH (child, kn_get(curves, "paths"))
        count += kn_key(child) && sprite_keys(child);
    return count;
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    kn_creator_clip clip;
    if (!kn_creator_open(&clip, reader, root))
        return;
    const kn_value *curves = kn_get(root, "curveData");
    size_t count = count_tracks(root);
    if (sprite_keys(curves))
        read_track(&clip, sprite_keys(curves), kn_track_name(reader, "", count));
    KN_EACH (child, kn_get(curves, "paths")) {
        if (kn_key(child) && sprite_keys(child))
            read_track(&clip, sprite_keys(child), kn_track_name(reader, kn_key(child), count));
    }
    kn_creator_close(&clip);
}

static bool recognise(const kn_value *root)
{
    return kn_is_creator_clip(root) && count_tracks(root);
}

const kn_format kn_format_creator_clip = {
    .name = "creator-clip",
    .content = KN_ANIMATIONS,
    .suffixes = KN_WORDS(".anim"),
    .syntaxes = KN_JSON,
    .words = KN_WORDS("cc.AnimationClip"),
    .recognise = recognise,
    .read = read_file,
};
