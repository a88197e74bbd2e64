/* The sprite tracks of Cocos Creator 3's clips. The file lists objects, which refer to each other
 * by position. Only one fixed route through them is followed, so a cycle cannot matter. */
#include "base/limits.h"
#include "base/names.h"
#include "formats/clip_keys.h"
#include "formats/creator_project.h"
#include "formats/table.h"

#include <math.h>

typedef struct {
    kn_reader *reader;
    KN_VECTOR(const kn_value *) objects;
    size_t bytes_read; /* of objects, which any number of tracks may share */
} clip_file;

typedef struct {
    const char *node;
    const kn_value *curve;
} sprite_track;

static const kn_value *object_of(clip_file *it, const kn_value *value)
{
    const kn_value *id = kn_get(value, "__id__");
    double position = kn_number_or(id, -1);
    if (!id)
        return value;
    if (position >= 0 && position < (double)it->objects.count && position == floor(position)) {
        const kn_value *object = it->objects.items[(size_t)position];
        it->bytes_read += kn_extent_of(it->reader, object);
        return it->bytes_read <= KN_MAX_REREAD_BYTES ? object : NULL;
    }
    kn_report(it->reader, id, KN_RULE_WRONG_TYPE,
              "'__id__' must be the position of an object, and the file has %zu",
              it->objects.count);
    return NULL;
}

static const kn_value *member_of(clip_file *it, const kn_value *object, const char *key)
{
    return object_of(it, kn_get(object, key));
}

static void add_level(kn_text *node, const char *path)
{
    path = path ? path + strspn(path, "/") : "";
    size_t length = strlen(path);
    while (length && path[length - 1] == '/')
        length--;
    if (length && node->length)
        kn_text_add_char(node, '/');
    kn_text_append(node, path, length);
}

/* NULL unless the track sets a sprite's frame. */
static const char *node_of(clip_file *it, const kn_value *track)
{
    if (!kn_is_text(kn_get(track, "__type__"), "cc.animation.ObjectTrack"))
        return NULL;
    const kn_value *path = member_of(it, member_of(it, track, "_binding"), "path");
    kn_text node = {0};
    const char *found = NULL;
    KN_EACH (written, kn_get(path, "_paths")) {
        const kn_value *part = object_of(it, written);
        if (kn_is_text(kn_get(part, "__type__"), "cc.animation.HierarchyPath")) {
            add_level(&node, kn_string(kn_get(part, "path")));
            continue;
        }
        if (kn_is_text(kn_get(part, "component"), "cc.Sprite") &&
            kn_is_text(kn_next(written), "spriteFrame"))
            found = kn_arena_string(it->reader->arena, kn_text_string(&node));
        break;
    }
    kn_text_free(&node);
    return found;
}

static void read_curve(kn_creator_clip *clip, const kn_value *curve, const char *name)
{
    kn_reader *reader = clip->reader;
    const kn_value *times = kn_require(reader, curve, "_times", KN_ARRAY);
    const kn_value *values = kn_require(reader, curve, "_values", KN_ARRAY);
    if (!times || !values)
        return;
    if (kn_count(times) != kn_count(values)) {
        kn_report_key(reader, values, KN_RULE_MISSING_KEY,
                      "the curve has %zu time%s but %zu value%s; give each key both",
                      kn_count(times), kn_plural(kn_count(times)), kn_count(values),
                      kn_plural(kn_count(values)));
        return;
    }
    const kn_value *value = kn_first(values);
    for (const kn_value *time = kn_first(times); time; time = kn_next(time)) {
        double seconds = 0;
        if (kn_key_seconds(reader, time, kn_next(time), time == kn_first(times), clip->duration,
                           &seconds))
            kn_creator_add_step(clip, value, value, seconds);
        value = kn_next(value);
    }
    kn_creator_end_track(clip, name, times);
}

static void read_tracks(clip_file *it, const kn_value *settings)
{
    kn_reader *reader = it->reader;
    KN_VECTOR(sprite_track) tracks = {0};
    size_t keys = 0;
    KN_EACH (written, kn_optional(reader, settings, "_tracks", KN_ARRAY)) {
        const kn_value *track = object_of(it, written);
        const char *node = node_of(it, track);
        const kn_value *curve =
            node ? member_of(it, member_of(it, track, "_channel"), "_curve") : NULL;
        keys += kn_count(kn_get(curve, "_times"));
        if (kn_first(kn_get(curve, "_times")) || kn_first(kn_get(curve, "_values")))
            KN_PUSH(&tracks, (sprite_track){node, curve});
    }
    kn_creator_clip clip;
    if (it->bytes_read > KN_MAX_REREAD_BYTES) {
        kn_report(reader, settings, KN_RULE_OVER_LIMIT,
                  "the tracks refer to more than the limit of %d MiB of objects",
                  KN_MAX_REREAD_BYTES >> 20);
    } else if (keys > KN_MAX_STEPS) {
        kn_report(reader, settings, KN_RULE_OVER_LIMIT,
                  "the tracks have more than the limit of %d steps", KN_MAX_STEPS);
    } else if (!tracks.count && !kn_diags_drop_data(reader->diags)) {
        kn_refuse(reader, "spriteless Cocos Creator clip",
                  "this Cocos Creator clip has no sprite track, so it shows no frames");
    } else if (kn_creator_open(&clip, reader, settings)) {
        for (const sprite_track *own = tracks.items; own && own < tracks.items + tracks.count;
             own++)
            read_curve(&clip, own->curve, kn_track_name(reader, own->node, tracks.count));
        kn_creator_close(&clip);
    }
    KN_VECTOR_FREE(&tracks);
}

static void read_file(kn_reader *reader, const kn_value *root)
{
    clip_file it = {.reader = reader};
    KN_EACH (object, root)
        KN_PUSH(&it.objects, object);
    read_tracks(&it, kn_is(root, KN_ARRAY) ? kn_first(root) : root);
    KN_VECTOR_FREE(&it.objects);
}

/* A clip without tracks refers to nothing, and is then saved without the list. */
static bool recognise(const kn_value *root)
{
    const kn_value *settings = kn_is(root, KN_ARRAY) ? kn_first(root) : root;
    return kn_is_creator_clip(settings) && kn_get(settings, "_tracks");
}

const kn_format kn_format_creator3_clip = {
    .name = "creator-clip",
    .content = KN_ANIMATIONS,
    .suffixes = KN_WORDS(".anim"),
    .syntaxes = KN_JSON,
    .words = KN_WORDS("cc.AnimationClip"),
    .recognise = recognise,
    .read = read_file,
};
